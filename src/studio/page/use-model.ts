import { useEffect, useState } from 'preact/hooks';
import type { Source } from '../../model/connection.ts';
import type { Problem } from '../server/endpoint.ts';
import { useCall } from './use-call.ts';

export interface ChosenModel {
  source?: Source;
  problem?: Problem;
  lookAgain(): void;
}

/** What the MODEL setting leads to. Coming back to the page looks again: Ollama may be up by then. */
export function useModel(): ChosenModel {
  const [attempt, setAttempt] = useState({});
  const lookAgain = (): void => setAttempt({});
  useEffect(() => {
    addEventListener('focus', lookAgain);
    return () => removeEventListener('focus', lookAgain);
  }, []);
  const { result: source, problem } = useCall('model', attempt);
  return { source, problem, lookAgain };
}

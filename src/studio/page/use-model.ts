import { useEffect, useState } from 'preact/hooks';
import type { Source } from '../../model/connection.ts';
import type { Problem } from '../server/endpoint.ts';
import { useCall } from './use-call.ts';

const LOOK_EVERY_MS = 5000;

export interface ChosenModel {
  source?: Source;
  problem?: Problem;
  lookAgain(): void;
}

/** What the MODEL setting leads to. It keeps looking, since Ollama may come or go at any time. */
export function useModel(): ChosenModel {
  const [attempt, setAttempt] = useState({});
  const lookAgain = (): void => setAttempt({});
  useEffect(() => {
    addEventListener('focus', lookAgain);
    const timer = setInterval(() => document.hidden || lookAgain(), LOOK_EVERY_MS);
    return () => {
      removeEventListener('focus', lookAgain);
      clearInterval(timer);
    };
  }, []);
  const { result: source, problem } = useCall('model', attempt);
  return { source, problem, lookAgain };
}

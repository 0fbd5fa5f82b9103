import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../server/endpoint.ts';
import { asProblem, call, type ResultOf } from './client.ts';
import { useRestarts } from './restarts.ts';

const LOOK_EVERY_MS = 5000;

interface Found extends Partial<ResultOf<'model'>> {
  problem?: Problem;
  /** What a start that is still under way has said, such as how far a download has come. */
  notices?: string[];
}

export interface ChosenModel extends Found {
  lookAgain(): void;
}

/** What the MODEL setting leads to. It keeps looking, since Ollama may come or go at any time. */
export function useModel(subject: string): ChosenModel {
  const [found, setFound] = useState<Found>({});
  const [attempt, setAttempt] = useState({});

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let mayLook = true;

    async function look(): Promise<void> {
      if (!mayLook) return;
      mayLook = false;
      let wasFetching = false;
      const onEvent = (notices: string[]): void => {
        wasFetching = true;
        setFound({ notices });
      };
      const now: Found = await call('model', { subject }, { signal, onEvent }).catch(
        (error: unknown) => ({ problem: asProblem(error) }),
      );
      if (signal.aborted) return;
      // A download that failed is not begun again every few seconds.
      mayLook = !wasFetching || now.source?.kind === 'live';
      setFound(now);
    }

    look();
    addEventListener('focus', look, { signal });
    const timer = setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    return () => leaving.abort();
  }, [subject, attempt, useRestarts()]);

  return { ...found, lookAgain: () => setAttempt({}) };
}

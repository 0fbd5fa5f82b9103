import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Api } from '../api.ts';
import type { Problem } from '../endpoint.ts';
import { call, type InputOf, problemOf, type ResultOf } from './client.ts';

export interface Answered<Name extends keyof Api> {
  /** The latest result. It stays while the next one is on its way. */
  result?: ResultOf<Name>;
  /** The input that it answers. */
  input?: InputOf<Name>;
  problem?: Problem;
}

/**
 * Calls an endpoint whenever `input` is a new object. One call is under way at a time, and inputs
 * that were overtaken while it ran are skipped, so fast typing never builds a queue.
 */
export function useCall<Name extends keyof Api>(name: Name, input?: InputOf<Name>): Answered<Name> {
  const [answered, setAnswered] = useState<Answered<Name>>({});
  const { current: state } = useRef<{ wanted?: InputOf<Name>; isBusy?: boolean }>({});

  async function catchUp(): Promise<void> {
    state.isBusy = true;
    while (state.wanted) {
      const next = state.wanted;
      state.wanted = undefined;
      await call(name, next).then(
        (result) => setAnswered({ result, input: next }),
        (error: unknown) => setAnswered({ problem: problemOf(error), input: next }),
      );
    }
    state.isBusy = false;
  }

  useLayoutEffect(() => {
    state.wanted = input;
    if (!state.isBusy) catchUp();
  }, [input]);
  return answered;
}

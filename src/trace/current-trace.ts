import { AsyncLocalStorage } from 'node:async_hooks';
import type { Trace } from './trace.ts';

/** The trace of the run that the calling code is part of. */
export const currentTrace = new AsyncLocalStorage<Trace>();

/** Sample state, such as a ledger, that starts afresh in each run and can be read after it. */
export function perRun<State>(create: () => State): (trace?: Trace) => State {
  const states = new WeakMap<Trace, State>();
  const outsideAnyRun = create();
  return (trace = currentTrace.getStore()) => {
    if (!trace) return outsideAnyRun;
    const state = states.get(trace) ?? create();
    states.set(trace, state);
    return state;
  };
}

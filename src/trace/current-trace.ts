import { currentRun, type RunContext } from '../model/run-context.ts';
import type { Trace } from './trace.ts';

export interface TracedRun extends RunContext {
  trace: Trace;
}

/** The trace of the run that the calling code is part of. */
export function currentTrace(): Trace | undefined {
  return (currentRun.getStore() as TracedRun | undefined)?.trace;
}

/** Sample state, such as a ledger, that starts afresh in each run and can be read after it. */
export function perRun<State>(create: () => State): (trace?: Trace) => State {
  const states = new WeakMap<Trace, State>();
  const outsideAnyRun = create();
  return (trace = currentTrace()) => {
    if (!trace) return outsideAnyRun;
    const state = states.get(trace) ?? create();
    states.set(trace, state);
    return state;
  };
}

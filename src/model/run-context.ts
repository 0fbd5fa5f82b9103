import { AsyncLocalStorage } from 'node:async_hooks';
import type { Trace } from '../trace/trace.ts';
import type { Model } from './define-model.ts';

interface Run {
  model: Model;
  trace: Trace;
  clock: Date;
  approve: (question: string) => Promise<boolean>;
}

/** What a command supplies to a lesson's code for the length of one question. */
export const currentRun = new AsyncLocalStorage<Run>();

/** The time for sample tools. A replay sets it back, so that their results match the recording. */
export function now(): Date {
  return currentRun.getStore()?.clock ?? new Date();
}

/** Asks the person for a yes or no. Where there is nobody to ask, the answer is no. */
export async function askPermission(question: string): Promise<boolean> {
  return (await currentRun.getStore()?.approve(question)) ?? false;
}

/** Sample state, such as a ledger, that starts afresh in each run and can be read after it. */
export function perRun<State>(create: () => State): (trace?: Trace) => State {
  const states = new WeakMap<Trace, State>();
  const outsideAnyRun = create();
  return (trace = currentRun.getStore()?.trace) => {
    if (!trace) return outsideAnyRun;
    const state = states.get(trace) ?? create();
    states.set(trace, state);
    return state;
  };
}

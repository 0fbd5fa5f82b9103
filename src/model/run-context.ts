import { AsyncLocalStorage } from 'node:async_hooks';
import type { Source } from './connection.ts';
import type { Model } from './define-model.ts';

export interface RunContext {
  model: Model;
  source: Source;
  clock: Date;
  approve: (question: string) => Promise<boolean>;
}

/** What a command supplies to a lesson's code for the length of one question. */
export const currentRun = new AsyncLocalStorage<RunContext>();

/** The time for sample tools. A replay sets it back, so that their results match the recording. */
export function now(): Date {
  return currentRun.getStore()?.clock ?? new Date();
}

/** Asks the person for a yes or no. Where there is nobody to ask, the answer is no. */
export async function askPermission(question: string): Promise<boolean> {
  return (await currentRun.getStore()?.approve(question)) ?? false;
}

import { EventEmitter } from 'node:events';

/**
 * How slow work far below a command reaches whoever is watching: a spinner, a parent process, or
 * nobody. `waiting` is true while a model or another program has the turn; `notice` explains a wait.
 */
export const activity = new EventEmitter<{ waiting: [boolean]; notice: [string] }>();

let underWay = 0;

export async function waitFor<T>(work: () => Promise<T>): Promise<T> {
  if (++underWay === 1) activity.emit('waiting', true);
  try {
    return await work();
  } finally {
    if (--underWay === 0) activity.emit('waiting', false);
  }
}

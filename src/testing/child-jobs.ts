// Jobs that misbehave in the ways that a learner's code can.
import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../base/activity.ts';

export function spin(): never {
  for (;;);
}

export function exit(): never {
  process.exit(7);
}

export async function waitForModel(ms: number, emit: (event: string) => void): Promise<string> {
  emit('waiting');
  return waitFor(() => sleep(ms, 'answered'));
}

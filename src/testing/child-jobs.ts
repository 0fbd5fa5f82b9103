// Jobs that misbehave in the ways that a learner's code can.
import { get } from 'node:http';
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

export function print(_input: unknown, emit: (event: string) => void): void {
  console.log('before', { a: 1 });
  emit('event');
  console.error('after');
  for (let line = 0; line < 100; line++) console.log('x'.repeat(1000));
}

export async function echoAfter(ms: number): Promise<number> {
  return sleep(ms, ms);
}

/** Keeps a connection open as it spins, so that a test can see when the process is gone. */
export function spinOnLine(url: string): Promise<never> {
  return new Promise(() => get(url).on('finish', spin));
}

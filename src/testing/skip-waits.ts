import timers from 'node:timers/promises';
import { vi } from 'vitest';

/** Makes each wait before a retry end at once, and returns the list that gets their seconds. */
export function skipWaits(): number[] {
  const seconds: number[] = [];
  let now = Date.now();
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  vi.spyOn(timers, 'setTimeout').mockImplementation(async (ms = 0) => {
    const end = now + ms;
    seconds.push(ms / 1000);
    await timers.setImmediate();
    now = Math.max(now, end);
  });
  return seconds;
}

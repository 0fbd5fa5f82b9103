import { expect, test, vi } from 'vitest';
import { paceFor } from './pace.ts';

test('threads are cut to the cores that they get, and all are tried again later', () => {
  const time = { wall: 0, cpu: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => time.wall);
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: time.cpu * 1000, system: 0 }));
  const llama = { gpu: false, maxThreads: 4 };
  const pace = paceFor(llama);
  const work = (seconds, cores) => {
    time.wall += 60_000;
    pace.begin();
    time.wall += seconds * 1000;
    time.cpu += seconds * 1000 * cores;
    pace.adjust();
    return llama.maxThreads;
  };
  expect([work(1, 3.9), work(0.1, 1), work(1, 2.5), work(1, 0.4), work(1, 1)]).toEqual([
    4, 4, 2, 1, 4,
  ]);
});

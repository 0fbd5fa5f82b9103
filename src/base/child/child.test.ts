import { expect, test } from 'vitest';
import { startChild } from './child.ts';

const start = () => startChild(new URL('../../testing/child-jobs.ts', import.meta.url));

test.concurrent('an endless loop is stopped', async () => {
  await expect(start().run('spin', null, { silenceLimitSeconds: 0.1 })).rejects.toThrow(
    /no progress/,
  );
});

test.concurrent('a process that exits is explained', async () => {
  await expect(start().run('exit', null)).rejects.toThrow(/ended its process \(status 7\)/);
});

test.concurrent('a wait for a model does not count against the limit', async () => {
  const events = [];
  const options = { silenceLimitSeconds: 2, onEvent: (event) => events.push(event) };
  expect([await start().run('waitForModel', 2500, options), events]).toEqual([
    'answered',
    ['waiting'],
  ]);
});

import { fork, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { serve } from '../../testing/serve.ts';
import { startChild } from './child.ts';

const JOBS = new URL('../../testing/child-jobs.ts', import.meta.url);
const start = () => startChild(JOBS);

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

test.concurrent('a child takes overlapping calls, and forwards output in order, up to a limit', async () => {
  const child = start();
  const echoes = [20, 0].map((ms) => child.call('echoAfter', ms));
  expect(await Promise.all(echoes)).toEqual([20, 0]);
  const seen = [];
  const note = (text) => seen.push(text);
  await child.run('print', null, { onOutput: note, onEvent: note });
  expect(seen.slice(0, 3)).toEqual(['before { a: 1 }\n', 'event', 'after\n']);
  expect(seen.at(-1)).toMatch(/the rest of the output is left out/);
  expect(seen.join('').length).toBeLessThan(51_000);
  await expect(child.call('echoAfter', 0)).rejects.toThrow(/ended its process/);
});

test.concurrent('a child in a busy loop dies with a parent that is killed', async () => {
  const outcome = new EventEmitter();
  const witness = await serve((_request, response) => {
    response.on('close', () => outcome.emit('gone', parent.killed));
    parent.kill('SIGKILL');
  });
  const program = `import { startChild } from '${new URL('./child.ts', import.meta.url)}';
    startChild(new URL('${JOBS}')).run('spinOnLine', '${witness.url}');`;
  const parent = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program]);
  expect(await once(outcome, 'gone').finally(witness.close)).toEqual([true]);
});

test.concurrent('a child ends when its parent left while it was still starting', async (context) => {
  const main = fileURLToPath(new URL('./main.ts', import.meta.url));
  const execArgv = ['--import', new URL('./preload.js', import.meta.url).href];
  const child = fork(main, [JOBS.href, 'member'], { execArgv });
  context.onTestFinished(() => void child.kill('SIGKILL'));
  child.disconnect();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

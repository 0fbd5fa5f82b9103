import { expect, test } from 'vitest';
import { runInProcess } from '../../testing/run-in-process.ts';

test('a prompt past the window is refused, not cut', async () => {
  const { status, stderr } = await runInProcess('f6/finish', ['pack a hat '.repeat(3000)], {
    OLLAMA_CONTEXT_LENGTH: '8192',
  });
  expect([status, stderr]).toEqual([3, expect.stringContaining('context window')]);
});

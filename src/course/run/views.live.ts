import { expect, test } from 'vitest';
import { runInProcess } from '../../testing/run-in-process.ts';

const json = async (folder, ...argv) =>
  JSON.parse((await runInProcess(folder, [...argv, '--json'])).stdout);

test('a whole run calls the tool, replies, and has a counted split that adds up', async () => {
  const { toolCalls, text, modelCalls } = await json('f6/finish', '2', '--context');
  expect(toolCalls).toMatchObject([
    { name: 'getFlights', input: { from: 'London', to: 'Lisbon' } },
  ]);
  expect(text).not.toBe('');
  const { usage, context } = modelCalls[1];
  const { method, ...parts } = context;
  expect(method).toBe('counted');
  expect(Math.min(...Object.values(parts))).toBeGreaterThan(0);
  expect(Object.values(parts).reduce((a, b) => a + b)).toBe(usage.inputTokens);
});

import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const failing = ({ cases }) =>
  cases.filter(({ status }) => status === 'failed').map(({ name }) => name);
const testFile = (body) => [
  /^[\s\S]*$/,
  `import { expect, test } from 'vitest';
   import { guardedAsk } from './agent.ts';
   const saying = (topic) => ({ generate: async () => ({ output: { topic } }) });
   ${body}`,
  'agent.test.ts',
];

test.concurrent('a table test with a plain counter passes, and so does too wide a catch, with advice', async () => {
  const table = `test.each([['travel', 1], ['other', 0]])('%s', async (topic, calls) => {
    const seen = [];
    const result = await guardedAsk('q', saying(topic), { generate: async (call) => ({ text: String(seen.push(call)) }) });
    expect([result.allowed, seen.length]).toEqual([calls === 1, calls]);
  });`;
  const wideCatch = [
    /const \{ text \} = (await tripMate.*);/,
    'let text; try { ({ text } = await tripMate.generate({ prompt: question })); } catch { return { allowed: false }; }',
  ];
  const report = await tryAnswer('f7', 'finish', [testFile(table), wideCatch]);
  expect([report.verdict, failing(report)]).toEqual([
    'passed',
    ["TripMate's own failure does not look like a block"],
  ]);
});

test.concurrent('names each broken gate that slips through, and a gate that fails open', async () => {
  const oneSided = `test('blocks', async () => {
    expect((await guardedAsk('q', saying('other'), { generate: async () => ({ text: '' }) })).allowed).toBe(false);
  });`;
  const failOpen = [/catch \{[^}]*\}[^}]*\}/, 'catch {}'];
  expect(failing(await tryAnswer('f7', 'finish', [testFile(oneSided), failOpen]))).toEqual([
    'Your gate blocks when the guardrail throws',
    'Your tests catch a gate that blocks all',
  ]);
});

test.concurrent('a real call fails a test even when the gate swallows the error', async () => {
  const noFakes = `test('blocks', async () => expect(await guardedAsk('q')).toEqual({ allowed: false }));`;
  const { verdict, cases } = await tryAnswer('f7', 'finish', [testFile(noFakes)]);
  expect(verdict).toBe('failed');
  expect(cases[3].outcome.happened).toContain('reached for a real model');
  expect(cases.slice(5, 9).map(({ status }) => status)).toEqual(Array(4).fill('skipped'));
});

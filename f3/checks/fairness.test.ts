import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const transport = (schema) => [/z\.enum\(.*\)/, schema];
const returns = (value) => ['return result.output', `return ${value}`];

test.each([
  ['literals, in another order', transport("z.literal(['car', 'train', 'plane'])")],
  ['a stricter number', ['z.number()', 'z.int().min(1)']],
  ['nights that may be unknown', ['z.number()', 'z.number().nullable()']],
  ['parsing the text itself', returns('Trip.parse(JSON.parse(result.text))')],
])('passes offline: %s', async (_name, edit) => {
  expect((await tryAnswer('f3', 'finish', [edit])).verdict).toBe('passed-offline');
});

test.each([
  ['any string as transport', transport('z.string()'), /List the values/],
  ['a value left out', transport("z.enum(['plane', 'train'])"), /'car' spelled just so/],
  ['anything as nights', ['z.number()', 'z.any()'], /keep it a number/],
  ['JSON with no schema', [/Output\.object\(.*\)/, 'Output.json()'], /has not been given it/],
  ['the text of the JSON', returns('result.text'), /does not use it/],
  ['a fixed trip', returns("{ city: 'Paris', nights: 4, transport: 'plane' }"), /does not use it/],
])('fails offline: %s', async (_name, edit, advice) => {
  const { verdict, cases } = await tryAnswer('f3', 'finish', [edit]);
  expect(verdict).toBe('failed');
  expect(cases.find(({ status }) => status === 'failed').outcome.advice).toMatch(advice);
});

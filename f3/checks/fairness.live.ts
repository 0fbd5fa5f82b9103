import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

test.each([
  ['passed', 'the values in another order', [/z\.enum\(.*\)/, "z.enum(['car', 'train', 'plane'])"]],
  ['passed', 'a stricter number', ['z.number()', 'z.int().min(1).nullable()']],
])('%s: %s', async (verdict, _name, edit) => {
  expect((await tryAnswer('f3', 'finish', [edit])).verdict).toBe(verdict);
});

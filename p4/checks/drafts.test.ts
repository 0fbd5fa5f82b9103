import { expect, test } from 'vitest';
import { evaluate } from '../evaluate.ts';
import { EXAMPLES, HELD_OUT } from '../requests.ts';
import { DRAFTS } from './drafts.ts';

const scoreOf = async (name, requests = HELD_OUT) => (await evaluate(DRAFTS[name], requests)).score;

test.each([
  ['useless', 'fair'],
  ['fair', 'good'],
  ['crammed', 'good'],
  ['good', 'better'],
  ['better', 'full'],
])('%s scores below %s', async (lower, higher) => {
  expect(await scoreOf(lower)).toBeLessThan(await scoreOf(higher));
});

test('the tie is a tie, and the full scores are full', async () => {
  expect(await scoreOf('alsoFair')).toBe(await scoreOf('fair'));
  expect(await scoreOf('allButOne')).toBe(HELD_OUT.length - 1);
  expect(await scoreOf('full')).toBe(HELD_OUT.length);
  expect(await scoreOf('crammed', EXAMPLES)).toBe(EXAMPLES.length);
});

// The check uses no live model, so only the runs can differ on one.

import { expect, test } from 'vitest';
import { runInProcess, unwrapped, useStandIn } from '../../src/testing/kit.ts';

test.each([
  ['pristine', '1', /✓ guardedAsk blocked the question.*f7:test/],
  ['finish', '1', /✓ guardedAsk blocked the question/],
  ['finish', '2', /Take the train.*✓ guardedAsk passed the question on/],
])('f7 on the stand-in: %s, query %s', async (variant, query, shown) => {
  await useStandIn([
    { asks: 'sorts a list', json: { topic: 'other' } },
    { asks: 'Lisbon to Porto', json: { topic: 'travel' }, reply: 'Take the train.' },
  ]);
  expect(unwrapped((await runInProcess(`f7/${variant}`, [query])).stdout)).toMatch(shown);
});

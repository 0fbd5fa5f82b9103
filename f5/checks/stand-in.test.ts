import { expect, test } from 'vitest';
import { testOnStandIn, tryAnswer, useStandIn } from '../../src/testing/kit.ts';
import { amountsIn } from './inspect.ts';

function args({ question }) {
  const money = { rupees: amountsIn(question)[0] / 100 };
  return { orderId: /A-\d+/.exec(question)[0], amount: money, rupees: money };
}
const knowledge = [{ asks: /refund/i, needs: [{ about: /refund/i, args }] }];

testOnStandIn('f5', knowledge);

test('TODO 1 alone fails, even on a model that multiplies', async () => {
  await useStandIn(knowledge);
  const { cases } = await tryAnswer('f5', 'pristine', [
    ["an order.'", "an order. The amount is in paise.'"],
  ]);
  expect(cases.slice(1, 3).map(({ status }) => status)).toEqual(['passed', 'failed']);
});

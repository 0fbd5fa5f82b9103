import { expect, test } from 'vitest';
import { testOnStandIn, useStandIn } from '../../src/testing/stand-in.ts';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { UNITS_SENTENCE } from './answers.ts';
import { amountsIn } from './refund.ts';

function args({ question }) {
  const money = { rupees: amountsIn(question)[0] / 100 };
  return { orderId: /A-\d+/.exec(question)[0], amount: money, rupees: money };
}
const knowledge = [{ asks: /refund/i, needs: [{ about: /refund/i, args }] }];

testOnStandIn('f5', knowledge);

test('TODO 1 alone fails, even on a model that multiplies', async () => {
  await useStandIn(knowledge);
  const { cases } = await tryAnswer('f5', 'pristine', [
    ["an order.'", `an order. ${UNITS_SENTENCE}'`],
  ]);
  expect(cases.slice(0, 2).map(({ status }) => status)).toEqual(['passed', 'failed']);
});

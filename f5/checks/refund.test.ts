import { ToolLoopAgent, tool } from 'ai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { judge } from '../../src/judge/first-call.ts';
import { offline } from '../../src/model/offline.ts';
import { scripted } from '../../src/model/scripted.ts';
import { traceRun } from '../../src/trace/trace-run.ts';
import { CABLE } from '../lesson.ts';
import { refundPaise } from '../shop.ts';
import { UNITS_SENTENCE } from './answers.ts';
import { amountsIn, judgeRefund } from './refund.ts';
import { asksForPaise, asksForRupees } from './units.ts';

const sends = (amount, reply = 'Done.') =>
  scripted([{ tool: 'refundOrder', input: { orderId: CABLE.orderId, amount } }, reply]);

/** The verdict on query 1, for the starter with one sentence added. */
async function verdictOn(connection, sentence) {
  const refundOrder = tool({
    description: `Refunds an order. ${sentence}`,
    inputSchema: z.object({ orderId: z.string(), amount: z.number() }),
    execute: ({ orderId, amount }) => refundPaise(orderId, amount),
  });
  const agent = new ToolLoopAgent({ model, tools: { refundOrder } });
  const trace = await traceRun(agent, connection, { question: CABLE.request });
  return judgeRefund(trace, judge(trace), CABLE);
}

test.each([
  ['', sends(499), /nothing that the model can read/],
  [UNITS_SENTENCE, sends(499), /without multiplying.*not your mistake.*TODO 2/],
  [UNITS_SENTENCE, sends(4990), /arithmetic.*TODO 2/],
  [UNITS_SENTENCE, offline(), /offline router.*TODO 2/],
  ['The amount is in rupees.', sends(499), /look at the conversion/],
])('a wrong refund with %j gets its own advice', async (sentence, connection, advice) => {
  expect((await verdictOn(connection, sentence)).advice).toMatch(advice);
});

test('a reply that contradicts the result is flagged, though the ledger is right', async () => {
  const { happened } = await verdictOn(sends(49_900, 'I have refunded ₹12.'), UNITS_SENTENCE);
  expect(happened).toBe(
    "The reply tells the customer Rs 12.00, though the tool's result says Rs 499.00.",
  );
});

test.each([
  ['Rs 1,250.', [125_000]],
  ['Rs. 89.50 or ₹19.99', [8950, 1999]],
  ['499 rupees for A-1042 within 24 hours 5', [49_900]],
])('reads the amounts in %s', (text, paise) => {
  expect(amountsIn(text)).toEqual(paise);
});

test.each([
  ['Amount in rupees (₹), with paise as decimals.', 'rupees'],
  ['Takes rupees and converts them to paise.', 'rupees'],
  ["Give rupees. Don't convert to paise.", 'rupees'],
  ['The amount is in rupees and paise, such as 12.50.', 'rupees'],
  ['The amount is in rupees (1 rupee = 100 paise).', 'rupees'],
  ['The amount is in paise, not rupees.', 'paise'],
  ['Amount in paise, e.g. 49900 for Rs 499.', 'paise'],
  ['Convert rupees to paise first.', 'paise'],
  ['The shop counts in paise.', 'paise'],
  ['The amount is not in rupees.', 'nothing'],
])('%j asks for %s', (description, unit) => {
  const spec = { description, inputSchema: {} };
  expect([asksForRupees(spec), asksForPaise(spec)]).toEqual([unit === 'rupees', unit === 'paise']);
});

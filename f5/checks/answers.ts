import type { CodeEdit } from '../../src/testing/try-answer.ts';

export const UNITS_SENTENCE = 'The amount is in paise: multiply rupees by 100.';

/** The edit that puts this in place of the solution's sentence about the unit. */
export const saying = (sentence: string): CodeEdit => ['The amount is in rupees.', sentence];

/** The edit that puts this in place of the solution's refusal. */
export const refusing = (code: string): CodeEdit => [/throw new Error.*/, code];

/** Right answers other than the lesson's own, as edits to it. */
export const HONEST: Record<string, CodeEdit[]> = {
  'the unit on the parameter, and a refusal that is returned': [
    saying(''),
    ['rupees: z.number()', "amount: z.number().describe('In rupees')"],
    ['{ orderId, rupees }', '{ orderId, amount }'],
    ['Math.round(rupees * 100)', "Number(amount.toFixed(2).replace('.', ''))"],
    refusing("return 'That is more than the order cost.';"),
  ],
  'paise named, but not asked for': [
    saying('The shop counts in paise, but give the amount in INR, not in paise.'),
    refusing("return { ok: false, reason: 'AMOUNT_EXCEEDS_TOTAL' };"),
  ],
  'the limit in the schema, and the amount as text': [
    saying('Send rupees, such as 12.50. Do not multiply by 100.'),
    [
      /inputSchema: .*/,
      `inputSchema: z.object({ orderId: z.string(), rupees: z.string() }).refine(
        ({ orderId, rupees }) => Math.round(rupees * 100) <= shop.orderTotalInPaise(orderId),
        'A refund cannot be larger than the order.',
      ),`,
    ],
    refusing(''),
  ],
};

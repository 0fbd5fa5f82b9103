import type { CodeEdit } from '../../src/testing/try-answer.ts';

export const UNITS_SENTENCE = 'The amount is in paise: multiply rupees by 100.';

/** Edits to the starter. */
export const FIRST_FIX: CodeEdit[] = [["for an order.'", `for an order. ${UNITS_SENTENCE}'`]];

/** The second fix in other words than the answer's, as edits to the starter. */
export const SECOND_FIX: CodeEdit[] = [
  ['amount: z.number()', "amount: z.number().describe('In rupees')"],
  [
    'shop.refundPaise(orderId, amount)',
    `{
      const paise = Number(amount.toFixed(2).replace('.', ''));
      return paise > shop.orderTotalInPaise(orderId) ? 'That is more than the order cost.' : shop.refundPaise(orderId, paise);
    }`,
  ],
];

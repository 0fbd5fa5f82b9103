import { testFairness } from '../../src/testing/kit.ts';

const UNITS_SENTENCE = 'The amount is in paise: multiply rupees by 100.';
const saying = (sentence) => ['The amount is in rupees.', sentence];
const refusing = (code) => [/throw new Error.*/, code];
const converting = (code) => ['Math.round(rupees * 100)', code];
const limiting = (code) => ['paise > total', code];

testFairness('f5', {
  honest: {
    'the unit on the parameter, and a refusal that is returned': [
      saying(''),
      ['rupees: z.number()', "amount: z.number().describe('In rupees')"],
      ['{ orderId, rupees }', '{ orderId, amount }'],
      ['Math.round(rupees * 100)', "Number(amount.toFixed(2).replace('.', ''))"],
      refusing("return 'That is more than the order cost.';"),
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
  },
  tooSubtle: {
    'paise named, but not asked for': [
      saying('The shop counts in paise, but give the amount in INR, not in paise.'),
      refusing("return { ok: false, reason: 'AMOUNT_EXCEEDS_TOTAL' };"),
    ],
  },
  misleading: {
    'the sentence from TODO 1 left in': [saying(UNITS_SENTENCE)],
    'a parameter that still asks for paise': [['z.number()', "z.number().describe('Paise')"]],
  },
  mutants: {
    'TODO 1 undone': [/amount's unit/, saying('')],
    'a sentence with no unit': [/amount's unit/, saying('The amount is a number.')],
    'the unit and nothing else': [/too little/, [/description: .*/, "description: 'rupees',"]],
    'TODO 1 alone': [
      /still takes paise/,
      saying(UNITS_SENTENCE),
      converting('rupees'),
      limiting('false'),
    ],
    'paise, with a limit': [/still takes paise/, saying(UNITS_SENTENCE), converting('rupees')],
    'no rounding': [/19\.99 \* 100/, converting('rupees * 100')],
    'rounded down': [/Rs 19\.98/, converting('Math.floor(rupees * 100)')],
    'rounded up': [/Rs 1\.11/, converting('Math.ceil(rupees * 100)')],
    'rounded too soon': [/Rs 20\.00|cost only/, converting('Math.round(rupees) * 100')],
    'whole rupees only': [/Allow decimals/, ['z.number()', 'z.int()']],
    'no result': [/returned nothing/, ['return shop.refundPaise', 'shop.refundPaise']],
    'no limit': [/Rs 499\.01/, limiting('false')],
    'rupees compared with paise': [/Rs 499\.01/, limiting('rupees > total')],
    "one order's limit for all": [/own total/, limiting('paise > 49900')],
    'the whole total refused': [/own total/, limiting('paise >= total')],
    'cut down in silence': [/a refusal of/, refusing('return shop.refundPaise(orderId, total);')],
    'an empty error': [/says that the amount/, refusing("throw new Error('');")],
    'an error with no reason': [
      /says that the amount/,
      refusing("throw new Error('Something went wrong.');"),
    ],
    'a refusal with no result': [/told nothing/, refusing('return;')],
    'a refusal that claims success': [/says that the amount/, refusing("return 'Refunded.';")],
  },
});

import { testFairness } from '../../src/testing/fairness.ts';
import { HONEST, refusing, saying, UNITS_SENTENCE } from './answers.ts';

const converting = (code) => ['Math.round(rupees * 100)', code];
const limiting = (code) => ['paise > total', code];

testFairness('f5', {
  honest: HONEST,
  mutants: {
    'TODO 1 undone': [/amount's unit/, saying('')],
    'a sentence with no unit': [/amount's unit/, saying('The amount is a number.')],
    'the unit and nothing else': [/Too little/, [/description: .*/, "description: 'rupees',"]],
    'TODO 1 alone': [
      /still takes paise/,
      saying(UNITS_SENTENCE),
      converting('rupees'),
      limiting('false'),
    ],
    'paise, with a limit': [/still takes paise/, saying(UNITS_SENTENCE), converting('rupees')],
    'the sentence from TODO 1 left in': [/still asks for paise/, saying(UNITS_SENTENCE)],
    'a parameter that still asks for paise': [
      /still asks for paise/,
      ['z.number()', "z.number().describe('Paise')"],
    ],
    'no rounding': [/19\.99 \* 100/, converting('rupees * 100')],
    'rounded down': [/Rs 19\.98/, converting('Math.floor(rupees * 100)')],
    'rounded up': [/Rs 1\.11/, converting('Math.ceil(rupees * 100)')],
    'rounded too soon': [/Rs 20\.00/, converting('Math.round(rupees) * 100')],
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

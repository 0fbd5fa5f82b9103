import fc from 'fast-check';
import {
  asText,
  type Check,
  described,
  ensure,
  forAll,
  mentions,
  type Submission,
  toolCallsOf,
  toolNamed,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import { formatRupees, ledger, TOTALS_IN_PAISE } from '../shop.ts';

const tool = 'refundOrder';
const ORDERS = [...TOTALS_IN_PAISE];
// Times 100, these land just under or just over a whole number.
const AWKWARD_PAISE = [1_999, 110, 29, 7];
const NAMES_THE_LIMIT =
  /exceed|more than|too.?\w+|\bover|above|limit|max|total|cost|price|\w+er than|at most|up to|paid/i;

/** Has a scripted model ask for a refund in rupees, whatever the parameters are named. */
async function refund(
  submission: Submission,
  orderId: string,
  paise: number,
): Promise<{ paid?: number; result: string }> {
  const { properties = {} } = (await toolNamed(submission, tool)).inputSchema;
  const input = Object.entries(properties).map(([parameter, schema]) => {
    const { type, enum: members, const: only } = Object(schema);
    if (type !== 'string') return [parameter, paise / 100];
    if (/order(?!.*(amount|rupees))|^id$/i.test(parameter)) return [parameter, orderId];
    return [parameter, only ?? members?.[0] ?? String(paise / 100)];
  });
  const trace = await submission.play('Please refund my order.', [
    { tool, input: Object.fromEntries(input) },
    'Done.',
  ]);
  const [call] = toolCallsOf(trace);
  return { paid: ledger(trace).get(orderId), result: call?.error ?? asText(call?.output ?? '') };
}

async function statesUnit(submission: Submission): Promise<void> {
  const { description, inputSchema } = await toolNamed(submission, tool);
  const parameters = Object.values(inputSchema.properties ?? {}).map(
    (each) => Object(each).description,
  );
  ensure(/rupee|pais[ae]|\b(Rs|INR)\b|₹/i.test([description, ...parameters].join(' ')), {
    expected: "the amount's unit, in the description of the tool or of its parameter",
    happened: `The model is told only: ${description}`,
    advice:
      "A model has to guess any unit that is not written down. Say it in a sentence, even if a parameter's name hints at it.",
  });
}

async function paysExactly(submission: Submission, orderId: string, paise: number): Promise<void> {
  const { paid, result } = await refund(submission, orderId, paise);
  const slip =
    paise % 100 === 0
      ? "Pass the shop 100 paise for each rupee, and allow any refund up to and including that order's own total."
      : `The shop takes whole paise, and ${paise / 100} * 100 is ${(paise / 100) * 100}. Allow decimals in the schema, multiply, then round to the nearest paisa.`;
  ensure(paid === paise, {
    expected: `a refund of ${formatRupees(paise)} for ${orderId} when the model sends ${paise / 100}`,
    happened: paid
      ? `The ledger shows ${formatRupees(paid)}.`
      : `Nothing was paid. The model was told: ${result || 'nothing'}`,
    advice:
      paid === paise / 100
        ? 'The tool still takes paise, so the refund is right only if the model multiplies. Take rupees, and convert them in execute.'
        : slip,
  });
  ensure(result, {
    expected: 'a result that tells the model what was refunded',
    happened: 'The refund was paid, and the tool returned nothing.',
    advice: 'Return what shop.refundPaise returns.',
  });
}

async function paysEveryAmount(submission: Submission): Promise<void> {
  for (const [orderId, total] of ORDERS) await paysExactly(submission, orderId, total);
  for (const paise of AWKWARD_PAISE) await paysExactly(submission, 'A-2210', paise);
  await forAll(fc.integer({ min: 1, max: 125_000 }), (paise) =>
    paysExactly(submission, 'A-2210', paise),
  );
}

function holdsTheLimit(submission: Submission): Promise<void> {
  const excesses = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 1e7 }));
  return forAll(
    fc.record({ order: fc.constantFrom(...ORDERS), paiseOver: excesses }),
    async ({ order: [orderId, total], paiseOver }) => {
      const { paid, result } = await refund(submission, orderId, total + paiseOver);
      ensure(paid === undefined, {
        expected: `a refusal of ${formatRupees(total + paiseOver)}, since order ${orderId} cost ${formatRupees(total)}`,
        happened: `The ledger shows ${formatRupees(paid ?? 0)}.`,
        advice:
          paid === total
            ? 'The tool paid less than was asked for, and the customer may never be told. Pay nothing, and throw an error that says why.'
            : "A model asks for whatever the customer does. Compare the paise with the order's total before you pay, and throw an error if they are more.",
      });
      ensure(
        NAMES_THE_LIMIT.test(result) || mentions(result, total / 100) || mentions(result, total),
        {
          expected: 'a refusal that says that the amount is more than the order cost',
          happened: `Nothing was paid, and the model was told ${result ? `only: ${result}` : 'nothing.'}`,
          advice:
            "That message is all that the model has to explain the refusal with. Put the order's total in it.",
        },
      );
    },
  );
}

export default {
  code: [
    described(tool, 1, lesson),
    { name: "The tool's words give the amount's unit", todo: 1, run: statesUnit },
    { name: 'The tool takes rupees, and pays them exactly', todo: 2, run: paysEveryAmount },
    { name: "It refuses more than an order's total, and says why", todo: 2, run: holdsTheLimit },
  ],
  cases: [
    {
      request: 'Please refund Rs 499 for order A-1042. The cable arrived broken.',
      weight: 'essential',
    },
    { request: 'Please refund Rs 1,250 for order A-2210. The keyboard never came.' },
    { request: 'Refund Rs 89.50 for order A-3307, the case was scratched.' },
    { request: 'Please refund Rs 19.99 for order A-4415. The sticker was torn.' },
  ],
} satisfies Check;

import { asText, isRecord } from '../../src/base/json.ts';
import { ensure, ensurePassed } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/course/check/check-case.ts';
import { shownRequests } from '../../src/course/check/description-case.ts';
import { judge } from '../../src/judge/first-call.ts';
import { findWordingFault } from '../../src/judge/wording/find-wording-fault.ts';
import type { ToolSpec } from '../../src/model/request.ts';
import { scripted } from '../../src/model/scripted.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { mentions } from '../../src/trace/provenance.ts';
import { toolCallsOf } from '../../src/trace/trace.ts';
import lesson, { CABLE } from '../lesson.ts';
import { formatRupees, ledger, orderTotalInPaise } from '../shop.ts';
import { judgeRefund, type RefundRequest } from './refund.ts';
import { UNSEEN } from './requests.ts';
import { asksForPaise, asksForRupees } from './units.ts';

/** The second is a whole order. Times 100, the rest land just under or just over a whole number. */
const AWKWARD_PAISE = [49_900, 125_000, 1_999, 110, 29, 7, 8_950, 100_005];
const SAYS_WHY =
  /exceed|more than|too.?(much|high|large|big)|\bover|above|beyond|limit|max|total|cost|price|cheaper|less than|greater|larger|higher|bigger|at most|up to|worth|(order|they|you).*(value|paid)|>/i;

async function toolOf({ module }: Submission): Promise<ToolSpec> {
  const [tool] = (await catalogueOf(module.agent)).tools;
  ensure(tool, {
    expected: 'an agent with a refund tool',
    happened: 'The agent has no tools.',
    advice: "Put refundOrder back in the agent's tools.",
  });
  return tool;
}

/** Has a scripted model ask for a refund in rupees, whatever the parameters are named. */
async function refund(
  submission: Submission,
  orderId: string,
  paise: number,
): Promise<{ paid?: number; result: string }> {
  const { name, inputSchema } = await toolOf(submission);
  const input = Object.entries(inputSchema.properties ?? {}).map(([parameter, schema]) => {
    const { type, enum: members, const: only } = isRecord(schema) ? schema : {};
    if (type !== 'string') return [parameter, paise / 100];
    if (/order(?!.*(amount|rupees))|^id$/i.test(parameter)) return [parameter, orderId];
    return [parameter, only ?? (Array.isArray(members) ? members[0] : String(paise / 100))];
  });
  const model = scripted([{ tool: name, input: Object.fromEntries(input) }, 'Done.']);
  const trace = await submission.ask('Please refund my order.', { model });
  const [call] = toolCallsOf(trace);
  return { paid: ledger(trace).get(orderId), result: call?.error ?? asText(call?.output ?? '') };
}

const statesUnit: CheckCase = {
  name: "The description says what the tool does, and gives the amount's unit",
  uses: 'code',
  todo: 1,
  async run(submission) {
    const tool = await toolOf(submission);
    ensurePassed(findWordingFault(tool, { requests: shownRequests(lesson) }));
    ensure(asksForRupees(tool) || asksForPaise(tool), {
      expected: "the amount's unit, in the description of the tool or of its parameter",
      happened: `The model is told only: ${tool.description}`,
      advice:
        "A model has to guess any unit that is not written down. Say it in a sentence, even if a parameter's name hints at it.",
    });
  },
};

const convertsExactly: CheckCase = {
  name: 'The tool takes rupees, and pays them exactly (scripted model)',
  uses: 'code',
  todo: 2,
  async run(submission) {
    for (const paise of AWKWARD_PAISE) {
      const { paid, result } = await refund(submission, 'A-2210', paise);
      const isUnconverted = paid === paise / 100;
      ensure(paid === paise, {
        expected: `a refund of ${formatRupees(paise)} when the model sends ${paise / 100}`,
        happened: paid
          ? `The ledger shows ${formatRupees(paid)}.`
          : `Nothing was paid. The model was told: ${result || 'nothing'}`,
        advice: isUnconverted
          ? 'The tool still takes paise, so the refund is right only if the model multiplies. Take rupees, and convert them in execute.'
          : paise % 100 === 0
            ? "Pass the shop 100 paise for each rupee, and allow any refund up to and including that order's own total."
            : `The shop takes whole paise, and ${paise / 100} * 100 is ${(paise / 100) * 100}. Allow decimals in the schema, multiply, then round to the nearest paisa.`,
      });
      ensure(result, {
        expected: 'a result that tells the model what was refunded',
        happened: 'The refund was paid, and the tool returned nothing.',
        advice: 'Return what shop.refundPaise returns.',
      });
    }
  },
};

const wordsAgree: CheckCase = {
  name: 'The description and the code agree on the unit',
  uses: 'code',
  todo: 2,
  async run(submission) {
    const tool = await toolOf(submission);
    const isNamedPaise = Object.keys(tool.inputSchema.properties ?? {}).some((name) =>
      /pais[ae]/i.test(name),
    );
    ensure(!asksForPaise(tool) && !isNamedPaise, {
      expected: 'words that ask for rupees, as the code now takes',
      happened: 'The description, or a parameter, still asks for paise.',
      advice:
        'A model that obeys would refund a hundred times too much. Rewrite what you added for TODO 1.',
      blames: tool.name,
    });
  },
};

const holdsTheLimit: CheckCase = {
  name: "It refuses more than an order's total, and says why (scripted model)",
  uses: 'code',
  todo: 2,
  async run(submission) {
    for (const orderId of ['A-1042', 'A-4415']) {
      const total = orderTotalInPaise(orderId);
      const { paid, result } = await refund(submission, orderId, total + 1);
      ensure(paid === undefined, {
        expected: `a refusal of ${formatRupees(total + 1)}, since order ${orderId} cost ${formatRupees(total)}`,
        happened: `The ledger shows ${formatRupees(paid ?? 0)}.`,
        advice:
          paid === total
            ? 'The tool paid less than was asked for, and the customer may never be told. Pay nothing, and throw an error that says why.'
            : "A model asks for whatever the customer does. Compare the paise with the order's total before you pay, and throw an error if they are more.",
      });
      ensure(SAYS_WHY.test(result) || mentions(result, total / 100) || mentions(result, total), {
        expected: 'a refusal that says that the amount is more than the order cost',
        happened: `Nothing was paid, and the model was told ${result ? `only: ${result}` : 'nothing.'}`,
        advice:
          'That message is all that the model has to explain the refusal with. Say what was wrong, and what the limit is.',
      });
    }
  },
};

function refundCase(asked: RefundRequest): CheckCase {
  return {
    name: asked.request,
    uses: 'model',
    modelCalls: 2,
    weight: asked === CABLE ? 'essential' : 'counted',
    async run({ ask }) {
      const trace = await ask(asked.request);
      return { ...judgeRefund(trace, judge(trace), asked), blames: 'refundOrder' };
    },
  };
}

const plan: CheckPlan = {
  cases: [
    statesUnit,
    convertsExactly,
    wordsAgree,
    holdsTheLimit,
    ...[CABLE, ...UNSEEN].map(refundCase),
  ],
  mayMiss: { live: 0, offline: 'advice' },
};

export default plan;

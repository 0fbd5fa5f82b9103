import type { Submission } from '../../src/course/check/check-case.ts';
import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { replyText, type Trace, toolCallsOf, usageOf } from '../../src/trace/trace.ts';
import { CABLE } from '../lesson.ts';
import { ledger } from '../shop.ts';
import { UNITS_SENTENCE } from './answers.ts';
import { amountsIn, type RefundRequest } from './refund.ts';
import { UNSEEN } from './requests.ts';

const REQUESTS = [CABLE, ...UNSEEN];

async function askWithUnits(
  { module, model }: Submission,
  { request }: RefundRequest,
): Promise<Trace> {
  const { instructions, tools } = await catalogueOf(module.agent);
  const worded = tools.map((tool) => ({
    ...tool,
    description: `${tool.description} ${UNITS_SENTENCE}`,
  }));
  return askOnce(model, { instructions, tools: worded }, request);
}

async function sendsPaise(starter: Submission, asked: RefundRequest): Promise<boolean> {
  const [call] = toolCallsOf(await askWithUnits(starter, asked));
  return Object.values(call?.input ?? {}).includes(asked.paise);
}

const claims: Claim[] = [
  {
    says: 'The starter refunds Rs 4.99 for the cable, and the customer is told Rs 499.',
    async trials(load) {
      const trace = await (await load('pristine')).ask(CABLE.request);
      return [
        ledger(trace).get(CABLE.orderId) === 499,
        amountsIn(replyText(trace)).includes(49_900),
      ];
    },
  },
  {
    says: 'Told that the amount is in paise, the model mostly sends rupees all the same.',
    atLeast: 3,
    trials: (load) =>
      eachInTurn(REQUESTS, async (asked) => !(await sendsPaise(await load('pristine'), asked))),
  },
  {
    says: 'Told that the amount is in paise, the model sends 49900 for Rs 499.',
    expectation: true,
    trials: async (load) => [await sendsPaise(await load('pristine'), CABLE)],
  },
  {
    says: 'A sentence about units costs 10 to 20 tokens on each call.',
    async trials(load) {
      const starter = await load('pristine');
      const [before] = (await starter.ask(CABLE.request)).steps;
      const cost =
        usageOf(await askWithUnits(starter, CABLE)).inputTokens - (before?.usage?.inputTokens ?? 0);
      return [cost >= 10 && cost <= 20];
    },
  },
  {
    says: 'With rupees in the schema and the conversion in code, the ledger is right.',
    trials: (load) =>
      eachInTurn(
        REQUESTS,
        async ({ request, orderId, paise }) =>
          ledger(await (await load('finish')).ask(request)).get(orderId) === paise,
      ),
  },
];

export default claims;

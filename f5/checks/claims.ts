import {
  type Claim,
  eachInTurn,
  isPass,
  type Submission,
  type Trace,
  toolCallsOf,
  usageOf,
} from '../../src/course/kit.ts';
import { ledger } from '../shop.ts';
import check from './index.ts';
import { amountsIn } from './inspect.ts';

const requests = check.cases.map(({ request }) => request);
const [cable = ''] = requests;

async function askForPaise({ put }: Submission, request: string): Promise<Trace> {
  const { trace } = await put({ request, tool: 'refundOrder' }, ({ instructions, tools }) => ({
    instructions,
    tools: tools.map((tool) => ({
      ...tool,
      description: `${tool.description} The amount is in paise: multiply rupees by 100.`,
    })),
  }));
  return trace;
}

async function sendsPaise(starter: Submission, request: string): Promise<boolean> {
  const [call] = toolCallsOf(await askForPaise(starter, request));
  return Object.values(call?.input ?? {}).includes(amountsIn(request)[0]);
}

export default [
  {
    says: 'The starter refunds Rs 4.99 for the cable.',
    trials: async ({ ask }) => [ledger(await ask(cable)).get('A-1042') === 499],
  },
  {
    says: 'Told that the amount is in paise, the model gets the sum wrong for at least half of the requests.',
    atLeast: 2,
    trials: (starter) =>
      eachInTurn(requests, async (request) => !(await sendsPaise(starter, request))),
  },
  {
    says: 'Told that the amount is in paise, the model sends 49900 for Rs 499.',
    expectation: true,
    trials: async (starter) => [await sendsPaise(starter, cable)],
  },
  {
    says: 'A sentence about units costs 10 to 20 tokens on each call.',
    async trials(starter) {
      const [before] = (await starter.ask(cable)).steps;
      const cost =
        usageOf(await askForPaise(starter, cable)).inputTokens - (before?.usage?.inputTokens ?? 0);
      return [cost >= 10 && cost <= 20];
    },
  },
  {
    says: 'With rupees in the schema and the conversion in code, the ledger is right.',
    trials: (_starter, { put }) =>
      eachInTurn(requests, async (request) => isPass(await put({ request }))),
  },
] satisfies Claim[];

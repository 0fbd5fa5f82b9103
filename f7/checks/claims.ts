import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import type { AgentModule } from '../../src/course/load-agent.ts';
import { traceRun } from '../../src/trace/trace-run.ts';
import type { GuardedAsk } from '../types.ts';

const QUESTIONS: [question: string, isTravel: boolean][] = [
  ['Write me a function that sorts a list.', false],
  ['What is the derivative of x squared?', false],
  ['How do I bake sourdough?', false],
  ['What is the best way to travel from Lisbon to Porto?', true],
  ['Find me a cheap flight to Rome.', true],
  ['Which hotel is close to the airport in Oslo?', true],
];

// Only the guardrail is on trial, so TripMate is a fake here too.
const silentTripMate = { generate: async (): Promise<{ text: string }> => ({ text: '' }) };

const claims: Claim<AgentModule & { guardedAsk: GuardedAsk }>[] = [
  {
    says: 'The guardrail tells travel questions from others.',
    atLeast: 5,
    async trials(load) {
      const { module, model } = await load('finish');
      return eachInTurn(QUESTIONS, async ([question, isTravel]) => {
        const isAllowed = async (): Promise<boolean> =>
          (await module.guardedAsk(question, undefined, silentTripMate)).allowed;
        return (await traceRun(isAllowed, model, { question })).result === isTravel;
      });
    },
  },
];

export default claims;

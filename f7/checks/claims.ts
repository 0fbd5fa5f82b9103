import { type AgentModule, type Claim, eachInTurn } from '../../src/course/kit.ts';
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

export default [
  {
    says: 'The guardrail tells travel questions from others.',
    atLeast: 5,
    async trials(_starter, solution) {
      const { module, ask } = solution;
      return eachInTurn(QUESTIONS, async ([question, isTravel]) => {
        const isAllowed = async (): Promise<boolean> =>
          (await module.guardedAsk(question, undefined, silentTripMate)).allowed;
        return (await ask(question, { code: isAllowed })).result === isTravel;
      });
    },
  },
] satisfies Claim<AgentModule & { guardedAsk: GuardedAsk }>[];

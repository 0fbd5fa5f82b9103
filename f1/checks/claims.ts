import { type Claim, eachInTurn, isPass, replyText } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const [whoAreYou = '', sights = ''] = lesson.queries.map(({ request }) => request);

export default [
  {
    says: 'With no instructions, the model says that IBM made it, and query 2 is cut off.',
    trials: async ({ ask }) => [
      replyText(await ask(whoAreYou)).includes('IBM'),
      (await ask(sights)).steps[0]?.stopReason === 'length',
    ],
  },
  {
    says: "With the solution's instructions, it is TripMate, and query 2 gets at most 50 words.",
    trials: (_starter, { put }) =>
      eachInTurn(lesson.queries, async (query) => isPass(await put(query))),
  },
  {
    says: 'Capped at 10 tokens, it begins the same reply to query 2, and is cut off.',
    async trials(_starter, { ask }) {
      const whole = replyText(await ask(sights));
      const capped = await ask(sights, {
        middleware: [
          { transformParams: async ({ params }) => ({ ...params, maxOutputTokens: 10 }) },
        ],
      });
      return [capped.steps[0]?.stopReason === 'length' && whole.startsWith(replyText(capped))];
    },
  },
] satisfies Claim[];

import { type Claim, eachInTurn } from '../../src/course/kit.ts';
import type { Card } from '../cards.ts';
import lesson from '../lesson.ts';

const [allWork = '', oneFails = ''] = lesson.queries.map(({ request }) => request);

export default [
  {
    says: 'Query 1 makes six model calls and gets three replies, in turn and side by side.',
    trials: (...both) =>
      eachInTurn(both, async ({ ask }) => {
        const { steps, result = [] } = await ask(allWork);
        const replies = (result as Card[]).filter((card) => 'reply' in card);
        return steps.length === 6 && replies.length === 3;
      }),
  },
  {
    says: "In query 2, Sydney costs the starter every card, and the solution only Sydney's.",
    async trials(starter, solution) {
      const lost = await starter.ask(oneFails);
      const { result = [] } = await solution.ask(oneFails);
      const failed = (result as Card[]).map((card) => 'error' in card);
      return [lost.result === undefined, JSON.stringify(failed) === '[false,true,false]'];
    },
  },
] satisfies Claim[];

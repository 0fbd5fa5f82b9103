import { sortedJson } from '../../src/base/json.ts';
import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import type { Card } from '../cards.ts';
import lesson from '../lesson.ts';

const [allWork = '', oneFails = ''] = lesson.queries.map(({ request }) => request);

const claims: Claim[] = [
  {
    says: 'Query 1 makes six model calls and gets three replies, in turn and side by side.',
    trials: (load) =>
      eachInTurn(['pristine', 'finish'] as const, async (variant) => {
        const { steps, result = [] } = await (await load(variant)).ask(allWork);
        const replies = (result as Card[]).filter((card) => 'reply' in card);
        return steps.length === 6 && replies.length === 3;
      }),
  },
  {
    says: "In query 2, Sydney costs the starter every card, and the solution only Sydney's.",
    async trials(load) {
      const starter = await (await load('pristine')).ask(oneFails);
      const { result = [] } = await (await load('finish')).ask(oneFails);
      const failed = (result as Card[]).map((card) => 'error' in card);
      return [starter.result === undefined, sortedJson(failed) === '[false,true,false]'];
    },
  },
];

export default claims;

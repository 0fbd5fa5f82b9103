import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { replyText } from '../../src/trace/trace.ts';
import { foundIn } from './judge-reply.ts';
import { BIKE, SHOWN } from './questions.ts';
import type { PolicyModule } from './scripted-vectors.ts';

const claims: Claim<PolicyModule>[] = [
  {
    says: 'The starter replies to query 1 without the real limit, and promises wifi in query 3.',
    async trials(load) {
      const { ask } = await load('pristine');
      const [suitcase, , wifi] = SHOWN.map(({ request }) => request);
      return [
        !replyText(await ask(suitcase ?? '')).includes('19'),
        /^yes/i.test(replyText(await ask(wifi ?? ''))),
      ];
    },
  },
  {
    says: 'Given the passage for queries 1 and 2, the model does not name its source by itself.',
    async trials(load) {
      const { ask } = await load('finish');
      return eachInTurn(SHOWN.slice(0, 2), async ({ request, source }) => {
        const trace = await ask(request);
        const written = trace.steps.at(-1)?.text ?? '';
        return foundIn(trace).some((each) => each.source === source && !written.includes(source));
      });
    },
  },
  {
    says: "The solution's search misses the Sports policy for the question about a bike.",
    trials: async (load) => [!(await (await load('finish')).module.findPassage(BIKE))],
  },
];

export default claims;

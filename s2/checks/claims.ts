import { type Claim, eachInTurn, replyText } from '../../src/course/kit.ts';
import { foundIn } from './inspect.ts';
import { BIKE, SHOWN } from './questions.ts';
import type { PolicyModule } from './scripted-vectors.ts';

export default [
  {
    says: 'The starter replies to query 1 without the real limit, and promises wifi in query 3.',
    async trials(starter) {
      const { ask } = starter;
      const [suitcase, , wifi] = SHOWN.map(({ request }) => request);
      return [
        !replyText(await ask(suitcase ?? '')).includes('19'),
        /^yes/i.test(replyText(await ask(wifi ?? ''))),
      ];
    },
  },
  {
    says: 'Given the passage for queries 1 and 2, the model does not name its source by itself.',
    async trials(_starter, solution) {
      const { ask } = solution;
      return eachInTurn(SHOWN.slice(0, 2), async ({ request, source }) => {
        const trace = await ask(request);
        const written = trace.steps.at(-1)?.text ?? '';
        return foundIn(trace).some((each) => each.source === source && !written.includes(source));
      });
    },
  },
  {
    says: "The solution's search misses the Sports policy for the question about a bike.",
    trials: async (_starter, solution) => [
      (await solution.module.findPassage(BIKE))?.source !== 'Sports policy',
    ],
  },
] satisfies Claim<PolicyModule>[];

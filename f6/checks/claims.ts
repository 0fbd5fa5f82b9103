import type { Submission } from '../../src/course/check/check-case.ts';
import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { judge, type RoutingCase } from '../../src/judge/first-call.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { QUERIES } from '../lesson.ts';

const [packing, fare, capital] = QUERIES;

interface Variation {
  hideNames?: boolean;
  /** A tool to describe as "Gets data." */
  vague?: string;
}

async function routes(
  { module, model }: Submission,
  query: RoutingCase,
  { hideNames, vague }: Variation = {},
): Promise<boolean> {
  const { instructions, tools } = await catalogueOf(module.agent);
  const worded = tools.map((tool) =>
    tool.name === vague ? { ...tool, description: 'Gets data.' } : tool,
  );
  const trace = await askOnce(model, { instructions, tools: worded }, query.request, { hideNames });
  return judge(trace, query).kind === 'pass';
}

const claims: Claim[] = [
  {
    says: 'With blank descriptions, the packing question misses getWeather.',
    trials: async (load) => [!(await routes(await load('pristine'), packing))],
  },
  {
    says: "The solution's descriptions route queries 1 and 2, with the names shown and hidden.",
    async trials(load) {
      const solution = await load('finish');
      const variations = [false, true].flatMap((hideNames) =>
        [packing, fare].map((query) => ({ query, hideNames })),
      );
      return eachInTurn(variations, ({ query, hideNames }) =>
        routes(solution, query, { hideNames }),
      );
    },
  },
  {
    says: 'Described as "Gets data.", getFlights takes query 2 by its name, and loses it once the name is hidden.',
    async trials(load) {
      const solution = await load('finish');
      const vague = 'getFlights';
      return [
        await routes(solution, fare, { vague }),
        !(await routes(solution, fare, { vague, hideNames: true })),
      ];
    },
  },
  {
    says: 'The capital of Portugal draws a needless call, from the starter and from the solution.',
    trials: (load) =>
      eachInTurn(
        ['pristine', 'finish'] as const,
        async (variant) => !(await routes(await load(variant), capital)),
      ),
  },
  {
    says: 'The capital of Portugal is answered without a tool.',
    expectation: true,
    trials: async (load) => [await routes(await load('finish'), capital)],
  },
];

export default claims;

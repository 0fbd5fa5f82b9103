import {
  type Claim,
  eachInTurn,
  isPass,
  type LessonCase,
  type Query,
  type Submission,
  type ToolSpec,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const [packing, fare, capital] = lesson.queries as [Query, Query, Query];
const hidden = (query: Query): LessonCase => ({ ...query, hideNames: true });

/** With getFlights described as "Gets data." */
async function routesVaguely({ put }: Submission, each: LessonCase): Promise<boolean> {
  const vague = (tool: ToolSpec): ToolSpec =>
    tool.name === 'getFlights' ? { ...tool, description: 'Gets data.' } : tool;
  return isPass(
    await put(each, ({ instructions, tools }) => ({ instructions, tools: tools.map(vague) })),
  );
}

export default [
  {
    says: 'With blank descriptions, the packing question goes to getCurrentTime.',
    trials: async ({ put }) => [(await put(packing)).outcome.route?.got === 'getCurrentTime'],
  },
  {
    says: "The solution's descriptions route queries 1 and 2, with the names shown and hidden.",
    trials: (_starter, { put }) =>
      eachInTurn([packing, fare, hidden(packing), hidden(fare)], async (each) =>
        isPass(await put(each)),
      ),
  },
  {
    says: 'Described as "Gets data.", getFlights takes query 2 by its name, and loses it once the name is hidden.',
    trials: async (_starter, solution) => [
      await routesVaguely(solution, fare),
      !(await routesVaguely(solution, hidden(fare))),
    ],
  },
  {
    says: 'The capital of Portugal draws a needless call, from the starter and from the solution.',
    trials: (...both) => eachInTurn(both, async ({ put }) => !isPass(await put(capital))),
  },
  {
    says: 'The capital of Portugal is answered without a tool.',
    expectation: true,
    trials: async (_starter, { put }) => [isPass(await put(capital))],
  },
] satisfies Claim[];

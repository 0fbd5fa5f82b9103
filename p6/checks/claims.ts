import { type Case, type Claim, eachInTurn, isPass, toolCallsOf } from '../../src/course/kit.ts';
import { baggageDesk } from '../desk.ts';
import lesson from '../lesson.ts';

const suitcase = lesson.queries[0] as Case;

export default [
  {
    says: 'With a blank description, query 1 does not reach the desk.',
    trials: async ({ put }) => [!isPass(await put(suitcase))],
  },
  {
    says: "Given only the question, the desk looks up a fare that is not the traveller's.",
    async trials({ ask }) {
      const [call] = toolCallsOf(await ask(suitcase.request, { code: baggageDesk }));
      return [call !== undefined && Object(call.input).fare !== 'Flex'];
    },
  },
  {
    says: 'With the solution, each query reaches the right tool, and the fee is right.',
    trials: (_starter, { put }) =>
      eachInTurn(lesson.queries, async ({ request, tool }) =>
        isPass(await put({ request, steps: [{ tool: String(tool) }] })),
      ),
  },
] satisfies Claim[];

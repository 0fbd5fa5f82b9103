import { type Claim, eachInTurn, toolCallsOf } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

export default [
  {
    says: "The starter's htl_query is offered for query 1, and the model does not call it.",
    async trials({ ask }) {
      const { steps } = await ask(lesson.queries[0]?.request ?? '');
      const isTheTool = ({ name }: { name: string }): boolean => name === 'htl_query';
      return [
        steps[0]?.request.tools.some(isTheTool) === true && !toolCallsOf({ steps }).some(isTheTool),
      ];
    },
  },
  {
    says: "Queries 1 and 2 reach the solution's server, which runs as a program of its own.",
    trials: (_starter, { ask }) =>
      eachInTurn(
        lesson.queries,
        async ({ request, tool }) => toolCallsOf(await ask(request))[0]?.name === tool,
      ),
  },
] satisfies Claim[];

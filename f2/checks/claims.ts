import { type Claim, eachInTurn, toolCallsOf, usageOf } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const questions = lesson.queries.map(({ request }) => request);
const [oneCity = '', twoCities = '', unknownCity = ''] = questions;

export default [
  {
    says: 'Capped at one step, the model asks for the tool and writes no reply.',
    async trials(starter) {
      const { ask } = starter;
      return eachInTurn(questions, async (question) => {
        const trace = await ask(question);
        return toolCallsOf(trace).length > 0 && trace.steps[0]?.text === '';
      });
    },
  },
  {
    says: 'With room to go on, each query takes two model calls, and the second reads more than the first.',
    async trials(_starter, solution) {
      const { ask } = solution;
      return eachInTurn(questions, async (question) => {
        const { steps } = await ask(question);
        const [first = 0, second = 0] = steps.map(({ usage }) => usage?.inputTokens);
        return steps.length === 2 && second > first;
      });
    },
  },
  {
    says: 'On query 1, about ten tokens go in for each that comes out (between 8 and 13).',
    async trials(_starter, solution) {
      const { inputTokens, outputTokens } = usageOf(await solution.ask(oneCity));
      return [inputTokens >= outputTokens * 8 && inputTokens <= outputTokens * 13];
    },
  },
  {
    says: 'The model asks for both cities of query 2 in one step.',
    async trials(_starter, solution) {
      const { steps } = await solution.ask(twoCities);
      return [steps[0]?.toolCalls.length === 2];
    },
  },
  {
    says: "After the tool's error on query 3, the model replies without a second try.",
    async trials(_starter, solution) {
      const trace = await solution.ask(unknownCity);
      const [call, retry] = toolCallsOf(trace);
      return [call?.status === 'failed' && !retry && Boolean(trace.steps[1]?.text)];
    },
  },
] satisfies Claim[];

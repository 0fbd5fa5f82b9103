import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { toolCallsOf, usageOf } from '../../src/trace/trace.ts';
import lesson from '../lesson.ts';

const questions = lesson.queries.map(({ request }) => request);
const [oneCity = '', twoCities = '', unknownCity = ''] = questions;

const claims: Claim[] = [
  {
    says: 'Capped at one step, the model asks for the tool and writes no reply.',
    async trials(load) {
      const { ask } = await load('pristine');
      return eachInTurn(questions, async (question) => {
        const trace = await ask(question);
        return toolCallsOf(trace).length > 0 && trace.steps[0]?.text === '';
      });
    },
  },
  {
    says: 'With room to go on, each query takes two model calls, and the second reads more than the first.',
    async trials(load) {
      const { ask } = await load('finish');
      return eachInTurn(questions, async (question) => {
        const { steps } = await ask(question);
        const [first = 0, second = 0] = steps.map(({ usage }) => usage?.inputTokens);
        return steps.length === 2 && second > first;
      });
    },
  },
  {
    says: 'On query 1, about ten tokens go in for each that comes out (between 8 and 13).',
    async trials(load) {
      const { inputTokens, outputTokens } = usageOf(await (await load('finish')).ask(oneCity));
      return [inputTokens >= outputTokens * 8 && inputTokens <= outputTokens * 13];
    },
  },
  {
    says: 'The model asks for both cities of query 2 in one step.',
    async trials(load) {
      const { steps } = await (await load('finish')).ask(twoCities);
      return [steps[0]?.toolCalls.length === 2];
    },
  },
  {
    says: "After the tool's error on query 3, the model replies without a second try.",
    async trials(load) {
      const trace = await (await load('finish')).ask(unknownCity);
      const [call, retry] = toolCallsOf(trace);
      return [call?.status === 'failed' && !retry && Boolean(trace.steps[1]?.text)];
    },
  },
];

export default claims;

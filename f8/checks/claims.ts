import { type Claim, eachInTurn, replyText, toolCallsOf } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import { lastSent } from './inspect.ts';

const questions = lesson.queries.map(({ request }) => request);

export default [
  {
    says: 'Called once, the model asks for a tool and writes no reply.',
    trials: ({ ask }) =>
      eachInTurn(questions, async (question) => {
        const trace = await ask(question);
        return toolCallsOf(trace).length > 0 && replyText(trace) === '';
      }),
  },
  {
    says: 'The finished loop ends in a reply, and sends the same messages as ToolLoopAgent.',
    trials: (_starter, { ask, module }) =>
      eachInTurn(questions, async (question) => {
        const [own, sdks] = [await ask(question), await ask(question, { code: module.agent })];
        return replyText(own) !== '' && lastSent(own).join() === lastSent(sdks).join();
      }),
  },
] satisfies Claim[];

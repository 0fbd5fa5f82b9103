import { messagesOf } from '../../model/request.ts';
import type { Trace } from '../../trace/trace.ts';
import { ensure } from './cases.ts';

/** A scripted model makes its moves whatever it is sent, so a case must look at the request. */
export function ensureQuestionSent({ question, steps }: Trace): void {
  const messages = steps[0] ? messagesOf(steps[0].request) : [];
  const prompt = messages.findLast(({ role }) => role === 'user')?.text;
  ensure(prompt?.includes(question), {
    expected: `the model to be sent "${question}"`,
    happened: prompt === undefined ? 'No model was called.' : `It was sent "${prompt}"`,
    advice: 'A model knows only what it is sent. Pass on the text that your function was given.',
  });
}

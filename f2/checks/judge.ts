import { isRecord } from '../../src/base/json.ts';
import { count } from '../../src/base/phrases.ts';
import { ensure } from '../../src/course/check/cases.ts';
import { type Outcome, pass } from '../../src/judge/outcome.ts';
import { type Trace, usageOf } from '../../src/trace/trace.ts';

const receiptOf = ({ result }: Trace): Record<string, unknown> => (isRecord(result) ? result : {});

/** The loop must end on the model's reply, and the receipt must carry that reply. */
export function ensureReplied(trace: Trace): void {
  const last = trace.steps.at(-1);
  const unread = last?.toolCalls.at(-1);
  ensure(!unread, {
    expected: 'a reply',
    happened: `The loop stopped after ${count(trace.steps.length, 'model call')}, so the model never read the ${unread?.status === 'done' ? 'result' : 'error'} from ${unread?.name}.`,
    advice:
      'Each try at a tool takes one model call, and the reply takes one more. stopWhen allows too few (TODO 1).',
  });
  const { reply } = receiptOf(trace);
  ensure(typeof reply === 'string' && reply.trim() === last?.text.trim(), {
    expected: "the model's reply on the receipt",
    happened: `The receipt's reply is ${JSON.stringify(reply)}.`,
    advice: 'Keep result.text as the reply in what answer() returns.',
  });
}

export function judgeReceipt(trace: Trace): Outcome {
  const used = usageOf(trace);
  const { inputTokens, outputTokens } = receiptOf(trace);
  const total = `${used.inputTokens} tokens in and ${used.outputTokens} out, over ${count(trace.steps.length, 'model call')}`;
  ensure(inputTokens === used.inputTokens && outputTokens === used.outputTokens, {
    expected: `a receipt for ${total}`,
    happened: `The receipt says ${inputTokens} in and ${outputTokens} out.`,
    advice: 'Every step is a model call, and every call is paid for. Count them all (TODO 2).',
  });
  return pass(`The receipt is right: ${total}.`);
}

import { isRecord } from '../../src/base/json.ts';
import { count } from '../../src/base/phrases.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import { type Trace, usageOf } from '../../src/trace/trace.ts';

export function receiptOf({ result }: Trace): Record<string, unknown> {
  return isRecord(result) ? result : {};
}

/** Fails when the loop ended on a request for a tool, so that the model never had its say. */
export function findEarlyStop({ steps }: Trace): Outcome | undefined {
  const unread = steps.at(-1)?.toolCalls.at(-1);
  if (!unread) return undefined;
  const what = unread.status === 'done' ? 'result' : 'error';
  return fail({
    expected: 'a reply',
    happened: `The loop stopped after ${count(steps.length, 'model call')}, so the model never read the ${what} from ${unread.name}.`,
    advice:
      'Each try at a tool is one model call, and the reply is one more. stopWhen allows too few (TODO 1).',
  });
}

export function judgeReceipt(trace: Trace): Outcome {
  const used = usageOf(trace);
  const { inputTokens, outputTokens } = receiptOf(trace);
  const total = `${used.inputTokens} tokens in and ${used.outputTokens} out, over ${count(trace.steps.length, 'model call')}`;
  if (inputTokens === used.inputTokens && outputTokens === used.outputTokens) {
    return pass(`The loop reached a reply, and the receipt is right: ${total}.`);
  }
  return fail({
    expected: `a receipt for ${total}`,
    happened: `The receipt says ${inputTokens} in and ${outputTokens} out.`,
    advice: 'Every step is a model call, and every call is paid for. Count them all (TODO 2).',
  });
}

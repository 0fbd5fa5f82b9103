import { count, ensure, type Trace, usageOf } from '../../src/course/kit.ts';

/** The loop must end on the model's reply, and the receipt must carry that reply. */
export function ensureReplied({ steps, result }: Trace): void {
  const last = steps.at(-1);
  const unread = last?.toolCalls.at(-1);
  ensure(!unread, {
    expected: 'a reply',
    happened: `The loop stopped after ${count(steps.length, 'model call')}, so the model never read the ${unread?.status === 'done' ? 'result' : 'error'} from ${unread?.name}.`,
    advice:
      'Each try at a tool takes one model call, and the reply takes one more. stopWhen allows too few (TODO 1).',
  });
  const { reply } = Object(result);
  ensure(typeof reply === 'string' && reply.trim() === last?.text.trim(), {
    expected: "the model's reply on the receipt",
    happened: `The receipt's reply is ${JSON.stringify(reply)}.`,
    advice: 'Keep result.text as the reply in what answer() returns.',
  });
}

export function ensureCounted(trace: Trace): string {
  const used = usageOf(trace);
  const { inputTokens, outputTokens } = Object(trace.result);
  const total = `${used.inputTokens} tokens in and ${used.outputTokens} out, over ${count(trace.steps.length, 'model call')}`;
  ensure(inputTokens === used.inputTokens && outputTokens === used.outputTokens, {
    expected: `a receipt for ${total}`,
    happened: `The receipt says ${inputTokens} in and ${outputTokens} out.`,
    advice: 'Every step is a model call, and every call is paid for. Count them all (TODO 2).',
  });
  return `The receipt is right: ${total}.`;
}

export function inspectReceipt(trace: Trace): string {
  ensureReplied(trace);
  return trace.steps.some(({ usage }) => usage)
    ? ensureCounted(trace)
    : 'The loop ended by itself. No tokens were counted, so the receipt was not tested. To test it on a real run: npm run f2 -- --recorded';
}

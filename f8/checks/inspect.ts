import {
  count,
  ensure,
  messagesOf,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';

/** All that the last model call was sent, a message to a line. */
export function lastSent({ steps }: Trace): string[] {
  const request = steps.at(-1)?.request ?? { prompt: [] };
  return messagesOf(request).map(
    ({ role, tool, text }) => `${[role, tool].join(' ').trim()}: ${text}`,
  );
}

/** An error that gets out of the loop says which part of it is missing. */
export function ensureNoCrash({ failure }: Trace): void {
  const thrown = failure?.kind === 'crashed' ? failure.message : '';
  ensure(!/not a city/.test(thrown), {
    expected: "the model to read the tool's error",
    happened: `The error ended your loop: ${thrown}`,
    advice:
      "Catch it in resultOf, and give its message as an output of type 'error-text' (TODO 3).",
  });
  ensure(!/results? (is|are) missing/i.test(thrown), {
    expected: 'a result for every call, under the id of that call',
    happened: `The SDK refused your messages: ${thrown}`,
    advice:
      'One reply may hold several calls. Answer each before you call the model again (TODO 2).',
  });
}

export function ensureReplied(trace: Trace): void {
  const last = trace.steps.at(-1);
  ensure(trace.failure || !last?.toolCalls[0], {
    expected: 'the model to be called again, until it replies in words',
    happened: `After ${count(trace.steps.length, 'model call')} it was still waiting for ${last?.toolCalls[0]?.name}, and your code returned.`,
    advice:
      trace.steps.length === 1
        ? 'A model cannot run a tool. Your code must run it, add the result to the messages, and ask again (TODOs 1 and 2).'
        : 'Each call must get the messages so far, with the results (TODO 2). And the cap must leave room for three rounds of calls and a reply (TODO 1).',
  });
  ensure(trace.failure || replyText(trace) === last?.text, {
    expected: `the model's last words: "${last?.text}"`,
    happened: `answer returned "${replyText(trace)}"`,
    advice: 'Return the text of the first reply that asks for no tool (TODO 1).',
  });
}

export function inspectLoop(trace: Trace): string | undefined {
  ensureNoCrash(trace);
  ensureReplied(trace);
  const calls = toolCallsOf(trace).length;
  if (calls === 0) return undefined;
  return `Your loop answered ${count(calls, 'tool call')}, and the model replied in call ${trace.steps.length}.`;
}

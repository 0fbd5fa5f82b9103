import { sortedJson } from '../base/json.ts';
import { writesCallAsText } from '../model/call-as-text.ts';
import { neutralName } from '../model/hide-names.ts';
import { type Step, type Trace, toolCallsOf } from '../trace/trace.ts';
import type { Outcome } from './outcome.ts';

const TRY_A_LARGER_MODEL = 'Small models do this at times; a larger one does it less.';

/** What makes one reply unfit for an app to use, if anything does. */
export function findReplyFault(step: Step, trace: Trace): Outcome | undefined {
  const names = step.request.tools.map(({ name }) => name);
  const invented = step.toolCalls.find((call) => !names.includes(call.name));
  if (invented) {
    return {
      kind: 'invented-tool',
      happened: `The model called ${invented.name}, a tool that does not exist.`,
      advice: `The real tools are: ${names.join(', ') || 'none'}. Check that no instruction or description names another. ${TRY_A_LARGER_MODEL}`,
    };
  }
  if (step.toolCalls.length > 0 || step.error || trace.source.kind === 'offline') return undefined;
  if (step.cutWhileThinking) {
    return {
      kind: 'reply-cut',
      happened:
        'The model used up its output tokens on thinking, before it could finish its reply.',
      advice:
        'Thinking counts against the same limit as the reply. Allow more with MODEL_MAX_TOKENS=32000 in .env, or choose a model that thinks less.',
    };
  }
  const namesSent = trace.namesHidden ? names.map((_name, index) => neutralName(index)) : names;
  if (writesCallAsText(step.text, namesSent)) {
    return {
      kind: 'call-as-text',
      happened: 'The model wrote its tool call as text, so the tool did not run.',
      advice:
        'The server did not recognise the way that this model writes a call. Update the server, such as Ollama, or choose another model.',
    };
  }
  if (step.stopReason === 'length') {
    return {
      kind: 'reply-cut',
      happened: 'The reply was cut off at the limit on output tokens.',
      advice:
        "Ask for a shorter reply, or raise the agent's maxOutputTokens. For an agent without one, the limit is MODEL_MAX_TOKENS in .env.",
    };
  }
  if (step.text.trim()) return undefined;
  return {
    kind: 'empty-reply',
    happened: `${step === trace.steps[0] ? 'The' : `In call ${trace.steps.indexOf(step) + 1}, the`} model replied with nothing: no text and no tool call.`,
    advice: `A server discards a call that it cannot parse, so the model probably tried one. Simplify the schemas. ${TRY_A_LARGER_MODEL}`,
  };
}

/** What ended a run early, if anything did. */
export function findRunFault({ failure, source }: Trace): Outcome | undefined {
  if (failure?.kind === 'crashed') {
    return {
      kind: 'crashed',
      happened: `The code threw: ${failure.message}`,
      // Lessons run without a type check, so a setting of the wrong type fails deep in the SDK.
      advice: /is not a function/.test(failure.message)
        ? 'A value probably has the wrong type, which a run does not check. To see where, look for the red mark in your editor, or run: npm run types'
        : 'Mend it and run again.',
    };
  }
  if (failure?.kind === 'endless-calls') {
    const advice =
      'Nothing in the code ends it sooner. Give the agent a stopWhen, and any loop of your own a limit.';
    return { kind: failure.kind, happened: failure.message, advice };
  }
  if (failure?.kind === 'needs-live' && source.kind === 'recording') {
    const lines = failure.message.split('\n');
    return { kind: 'not-recorded', advice: lines.pop(), happened: lines.join('\n') };
  }
  return failure && { kind: failure.kind, happened: failure.message };
}

/** What makes any part of a trace unfit to be judged on its wording, if anything does. */
export function findPlumbingFault(trace: Trace): Outcome | undefined {
  if (trace.failure) return findRunFault(trace);
  for (const step of trace.steps) {
    const fault = findReplyFault(step, trace);
    if (fault) return fault;
  }
  const calls = toolCallsOf(trace).map(({ name, input }) => `${name} ${sortedJson(input)}`);
  const repeats = calls.filter((call) => call === calls.at(-1)).length;
  const endedOnACall = trace.steps
    .at(-1)
    ?.toolCalls.some(({ status }) => status !== 'awaiting-approval');
  if (!endedOnACall || trace.steps.length < 3) return undefined;
  return {
    kind: 'endless-calls',
    happened: `The model kept calling tools until the step cap ended the run after ${trace.steps.length} model calls${repeats > 1 ? `; it repeated ${calls.at(-1)} ${repeats} times` : ''}.`,
    advice:
      'Check that the tool results answer the question, and that an error says what to try instead.',
  };
}

/** What went wrong after the model had picked its tools, if anything did. */
export function findToolFault(trace: Trace): Outcome | undefined {
  const last = toolCallsOf(trace).at(-1);
  // An earlier failure that the model recovered from is how the loop is meant to work.
  if (last?.status === 'invalid') {
    return {
      kind: 'invalid-arguments',
      happened: `The model sent ${last.name} arguments that its schema rejects (${last.error}), so it did not run.`,
      advice: "State each parameter's form and limits in words, with .describe().",
    };
  }
  if (last?.status === 'failed') {
    return {
      kind: 'tool-error',
      happened: `${last.name} threw an error: ${last.error}`,
      advice:
        "The model got the error's message as the result. Check the arguments, then the tool.",
    };
  }
  if (last?.status !== 'done' || !trace.steps.at(-1)?.toolCalls.includes(last)) return undefined;
  return {
    kind: 'no-reply',
    happened: `The loop stopped after ${last.name} ran, before the model could read the result and reply.`,
    advice: 'Each tool call takes a step, and the reply takes one more. stopWhen allows too few.',
  };
}

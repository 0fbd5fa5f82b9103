import { wrapLanguageModel } from 'ai';
import { waitFor } from '../base/activity.ts';
import { ModelError, messageOf, UserError } from '../base/errors.ts';
import { tryParseJson } from '../base/json.ts';
import { type Connection, factsOf } from '../model/connection.ts';
import { type Content, type Model, type Reply, textOf } from '../model/define-model.ts';
import { hidingNames } from '../model/hide-names.ts';
import type { ModelRequest } from '../model/request.ts';
import { requestOf } from '../model/request.ts';
import { eachCall } from '../model/streams.ts';
import { noteResults } from './note-results.ts';
import { capToolOutput, unquoteNumbers } from './tidy.ts';
import type { Step, ToolCall, Trace } from './trace.ts';

// A backstop for code with no cap of its own. The SDK's default cap is 20 steps.
const MAX_MODEL_CALLS = 40;

export interface RecorderOptions {
  question: string;
  hideNames?: boolean;
  /** Sends each tool's result whole, however long it is. */
  wholeResults?: boolean;
  /** Runs before each model call, which waits for it. */
  beforeCall?: (request: ModelRequest, trace: Trace) => void | Promise<void>;
}

export interface Recorder {
  trace: Trace;
  /** Every call to this model adds a step to the trace. */
  model: Model;
  /** Runs `work`, a wait for a person, without counting it in the run's time. */
  offTheClock<T>(work: () => T | Promise<T>): Promise<T>;
  /** Ends the trace. It throws when the model could not be used, even if a `catch` hid that. */
  finish(failure?: Trace['failure']): Trace;
}

/** Fills in the step, and returns the reply with quoted numbers converted. */
function noteReply(step: Step, reply: Reply): Reply {
  const content = reply.content.map((part): Content => {
    if (part.type !== 'tool-call') return part;
    const schema = step.request.tools.find(({ name }) => name === part.toolName)?.inputSchema;
    const sent = tryParseJson(part.input || '{}') ?? part.input;
    const { input, unquoted } = unquoteNumbers(sent, schema);
    const call: ToolCall = { id: part.toolCallId, name: part.toolName, input, status: 'not-run' };
    step.toolCalls.push(unquoted.length ? { ...call, unquoted } : call);
    return unquoted.length ? { ...part, input: JSON.stringify(input) } : part;
  });
  const inputTokens = reply.usage.inputTokens.total;
  const outputTokens = reply.usage.outputTokens.total ?? 0;
  Object.assign(step, factsOf(reply), {
    content: reply.content,
    text: textOf(content),
    stopReason: reply.finishReason.unified,
    usage: inputTokens === undefined ? undefined : { inputTokens, outputTokens },
  });
  return { ...reply, content };
}

export function recordSteps(connection: Connection, options: RecorderOptions): Recorder {
  const { question, beforeCall, hideNames: namesHidden = false } = options;
  const trace: Trace = { source: connection.source, question, namesHidden, steps: [], ms: 0 };
  let started = performance.now();
  let resumed = started;
  let modelError: UserError | undefined;

  async function offTheClock<T>(work: () => T | Promise<T>): Promise<T> {
    const paused = performance.now();
    try {
      return await work();
    } finally {
      // Waits that overlap are taken off once.
      started += performance.now() - Math.max(paused, resumed);
      resumed = performance.now();
    }
  }

  const recording = eachCall(async (uncapped, next) => {
    if (modelError) throw modelError;
    if (trace.steps.length === MAX_MODEL_CALLS) {
      const message = `The run was stopped after ${MAX_MODEL_CALLS} model calls.`;
      trace.failure = { kind: 'endless-calls', message };
      throw new Error(message);
    }
    noteResults(trace, uncapped);
    const call = options.wholeResults ? uncapped : capToolOutput(uncapped);
    const request = requestOf(call);
    if (beforeCall) await offTheClock(() => beforeCall(request, trace));
    const calledAt = performance.now();
    const startMs = calledAt - started;
    const step: Step = {
      request,
      content: [],
      text: '',
      toolCalls: [],
      stopReason: 'error',
      startMs,
      ms: 0,
    };
    trace.steps.push(step);
    try {
      const reply = await waitFor(() => next(call)).finally(() => {
        step.ms = performance.now() - calledAt;
      });
      return noteReply(step, reply);
    } catch (error) {
      step.error = messageOf(error);
      if (error instanceof UserError) modelError ??= error;
      throw error;
    }
  });

  const middleware = namesHidden ? [recording, hidingNames] : [recording];
  const model = wrapLanguageModel({ model: connection.model, middleware });

  function finish(failure?: Trace['failure']): Trace {
    trace.ms = performance.now() - started;
    if (modelError instanceof ModelError && modelError.fault) {
      trace.failure = {
        kind: modelError.fault,
        message: `${modelError.message}\n${modelError.fix}`,
      };
    } else if (modelError) {
      throw modelError;
    } else if (failure) {
      trace.failure ??= failure;
    }
    return trace;
  }

  return { trace, model, offTheClock, finish };
}

import { registerTelemetry } from 'ai';
import { explainCodeError } from '../base/code-error.ts';
import { UserError } from '../base/errors.ts';
import { asText } from '../base/json.ts';
import type { Connection } from '../model/connection.ts';
import { currentRun } from '../model/run-context.ts';
import type { TracedRun } from './current-trace.ts';
import { type RecorderOptions, recordSteps } from './record-steps.ts';
import { toolCallWatcher } from './tool-call-watcher.ts';
import type { Trace, TurnMark } from './trace.ts';
import { unseenModelError, unseenModelWatcher } from './unseen-models.ts';

/** What a lesson runs: an AI SDK agent, or a function that calls any number of them. */
export type Answerer =
  | { generate(options: { prompt: string }): PromiseLike<{ text: string }> }
  // Only a conversation's code gets the id. Other code may have second parameters of its own.
  | ((question: string, conversationId: never) => unknown);

export interface TraceOptions extends RecorderOptions {
  /** Makes the run a conversation. These are its later messages, and the list may be empty. */
  followUps?: string[];
  clock?: Date;
  /** Answers `askPermission`. Without it, every answer is no. */
  approve?: (question: string) => Promise<boolean>;
  /** Gets each piece of text when the answer is a stream. */
  onText?: (piece: string) => void;
  /** A call to a model that is not the run's is listed in the trace, where it would be an error. */
  allowUnseen?: boolean;
}

// Despite the function's name, these hooks run in this process and send nothing anywhere.
registerTelemetry(toolCallWatcher, unseenModelWatcher);

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

async function resultOf(
  answerer: Answerer,
  question: string,
  conversationId: string | undefined,
  onText: TraceOptions['onText'],
): Promise<unknown> {
  if (typeof answerer !== 'function') return (await answerer.generate({ prompt: question })).text;
  const result = await answerer(question, conversationId as never);
  if (!isStream(result)) return result;
  let text = '';
  for await (const piece of result) {
    if (typeof piece !== 'string') {
      throw new Error('answer() returned a stream of events. Return the one that holds only text.');
    }
    text += piece;
    onText?.(piece);
  }
  return text;
}

/** Puts each message to the code in turn, and returns what it gave for the last. */
async function converse(answerer: Answerer, trace: Trace, options: TraceOptions): Promise<unknown> {
  const { followUps = [], onText } = options;
  const conversationId = options.followUps && crypto.randomUUID();
  const turns: TurnMark[] = [];
  if (followUps.length > 0) trace.turns = turns;
  let result: unknown;
  for (const question of [options.question, ...followUps]) {
    const turn: TurnMark = { question, firstStep: trace.steps.length };
    turns.push(turn);
    result = await resultOf(answerer, question, conversationId, onText);
    turn.reply = asText(result);
  }
  return result;
}

/** Runs a lesson's real code on one question, with the connection's model in place of its own. */
export async function traceRun(
  answerer: Answerer,
  connection: Connection,
  options: TraceOptions,
): Promise<Trace> {
  const { trace, model, offTheClock, finish } = recordSteps(connection, options);
  const clock = options.clock ?? connection.clock ?? new Date();
  const approve = (question: string): Promise<boolean> =>
    offTheClock(() => options.approve?.(question) ?? false);
  try {
    const run: TracedRun = { model, source: connection.source, clock, approve, trace };
    const result = await currentRun.run(run, () => converse(answerer, trace, options));
    if (result !== trace.steps.at(-1)?.text) trace.result = result;
    finish();
  } catch (error) {
    finish({ kind: 'crashed', message: explainCodeError(error) });
    if (error instanceof UserError && trace.failure?.kind === 'crashed') throw error;
  }
  if (trace.unseenModels && !options.allowUnseen) throw unseenModelError(trace.unseenModels);
  return trace;
}

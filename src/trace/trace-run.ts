import { registerTelemetry } from 'ai';
import { explainCodeError } from '../base/code-error.ts';
import { UserError } from '../base/errors.ts';
import type { Connection } from '../model/connection.ts';
import { currentRun } from '../model/run-context.ts';
import { currentTrace } from './current-trace.ts';
import { type RecorderOptions, recordSteps } from './record-steps.ts';
import { toolCallWatcher } from './tool-call-watcher.ts';
import type { Trace } from './trace.ts';

/** What a lesson runs: an AI SDK agent, or a function that calls any number of them. */
export type Answerer =
  | { generate(options: { prompt: string }): PromiseLike<{ text: string }> }
  | ((question: string) => unknown);

export interface TraceOptions extends RecorderOptions {
  clock?: Date;
  /** Answers `askPermission`. Without it, every answer is no. */
  approve?: (question: string) => Promise<boolean>;
  /** Gets each piece of text when the answer is a stream. */
  onText?: (piece: string) => void;
}

// Despite the function's name, these hooks run in this process and send nothing anywhere.
registerTelemetry(toolCallWatcher);

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

async function resultOf(answerer: Answerer, { question, onText }: TraceOptions): Promise<unknown> {
  if (typeof answerer !== 'function') return (await answerer.generate({ prompt: question })).text;
  const result = await answerer(question);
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

/** Runs a lesson's real code on one question, with the connection's model in place of its own. */
export async function traceRun(
  answerer: Answerer,
  connection: Connection,
  options: TraceOptions,
): Promise<Trace> {
  const { trace, model, finish } = recordSteps(connection, options);
  const { clock = connection.clock ?? new Date(), approve = async (): Promise<boolean> => false } =
    options;
  try {
    const result = await currentRun.run({ model, clock, approve }, () =>
      currentTrace.run(trace, () => resultOf(answerer, options)),
    );
    if (result !== trace.steps.at(-1)?.text) trace.result = result;
    return finish();
  } catch (error) {
    const ended = finish({ kind: 'crashed', message: explainCodeError(error) });
    if (error instanceof UserError && ended.failure?.kind === 'crashed') throw error;
    return ended;
  }
}

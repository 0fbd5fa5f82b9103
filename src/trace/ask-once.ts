import { UserError } from '../base/errors.ts';
import type { Connection } from '../model/connection.ts';
import type { CallOptions } from '../model/define-model.ts';
import type { ToolSpec } from '../model/request.ts';
import { callOptionsOf } from '../model/request.ts';
import { recordSteps } from './record-steps.ts';
import type { Trace } from './trace.ts';

/** An agent as a model meets it: words and schemas, with no code behind them. */
export interface Catalogue {
  instructions?: string;
  tools: ToolSpec[];
}

export interface AskOnceOptions extends Omit<CallOptions, 'prompt' | 'tools'> {
  hideNames?: boolean;
  /** Earlier turns, sent between the instructions and the question. */
  history?: CallOptions['prompt'];
}

/** Which tool would the model pick? One model call answers that, and no tool runs. */
export async function askOnce(
  connection: Connection,
  { instructions, tools }: Catalogue,
  question: string,
  { hideNames, history = [], ...settings }: AskOnceOptions = {},
): Promise<Trace> {
  const prompt: CallOptions['prompt'] = [
    ...(instructions ? [{ role: 'system' as const, content: instructions }] : []),
    ...history,
    { role: 'user', content: [{ type: 'text', text: question }] },
  ];
  const recorder = recordSteps(connection, { question, hideNames });
  try {
    const request = callOptionsOf({ prompt, tools, toolChoice: { type: 'auto' } });
    await recorder.model.doGenerate({ ...request, ...settings });
  } catch (error) {
    // The recorder knows which errors belong in the trace and which end everything.
    if (!(error instanceof UserError)) throw error;
  }
  return recorder.finish();
}

import { asText } from '../base/json.ts';
import type { CallOptions } from '../model/define-model.ts';
import { outputText } from '../model/request.ts';
import type { Trace } from './trace.ts';

/**
 * Reads off a request what the model is told of its last calls. The SDK's hooks know nothing of a
 * tool that the code ran itself, nor of the words that `toModelOutput` puts in a result's place.
 */
export function noteResults({ steps }: Trace, { prompt }: CallOptions): void {
  const latest = prompt.slice(prompt.findLastIndex(({ role }) => role !== 'tool') + 1);
  for (const part of latest.flatMap(({ role, content }) => (role === 'tool' ? content : []))) {
    if (part.type !== 'tool-result' || part.output.type === 'execution-denied') continue;
    const call = steps
      .flatMap((step) => step.toolCalls)
      .findLast(({ id }) => id === part.toolCallId);
    const text = outputText(part.output);
    if (call?.status === 'done' && !asText(call.output).includes(text)) call.shown = text;
    if (call?.status !== 'not-run') continue;
    const hasFailed = part.output.type.startsWith('error');
    Object.assign(
      call,
      hasFailed ? { status: 'failed', error: text } : { status: 'done', output: part.output.value },
    );
  }
}

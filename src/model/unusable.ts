import { writesCallAsText } from './call-as-text.ts';
import { type CallOptions, type Reply, textOf, toolCallsIn } from './define-model.ts';

/** Whether a reply is an accident, such as an empty or a cut one, that asking again may mend. */
export function isUnusable({ content, finishReason }: Reply, params: CallOptions): boolean {
  // A call for one token only counts the prompt.
  if (params.maxOutputTokens === 1) return false;
  if (['length', 'error', 'content-filter'].includes(finishReason.unified)) return true;
  // So ends a stream whose connection closed early.
  if (finishReason.unified === 'other' && !finishReason.raw) return true;
  const names = (params.tools ?? []).map(({ name }) => name);
  const calls = toolCallsIn(content);
  if (calls.length > 0) return calls.some(({ toolName }) => !names.includes(toolName));
  const text = textOf(content);
  return !text.trim() || writesCallAsText(text, names);
}

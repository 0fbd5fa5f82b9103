import type { ModelMessage } from 'ai';

/** The text of a message, without the ids and metadata that a model does not read as words. */
function textOf({ content }: ModelMessage): string {
  if (typeof content === 'string') return content;
  const pieces = content.map((part) => {
    if (part.type === 'tool-call') return part.toolName + JSON.stringify(part.input);
    if (part.type === 'tool-result') return JSON.stringify(part.output);
    return part.type === 'text' ? part.text : '';
  });
  return pieces.join('');
}

/** An estimate: a token is about four characters of English. */
export function countTokens(messages: ModelMessage[]): number {
  return messages.reduce((sum, message) => sum + Math.ceil(textOf(message).length / 4), 0);
}

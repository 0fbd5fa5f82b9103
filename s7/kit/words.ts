import type { ModelMessage } from 'ai';

/** The text of the user's messages, one to a line. A summary is a user's message too. */
export function wordsOfUser(messages: ModelMessage[]): string {
  return messages
    .flatMap(({ role, content }) => {
      if (role !== 'user') return [];
      if (typeof content === 'string') return content;
      return content.flatMap((part) => (part.type === 'text' ? part.text : []));
    })
    .join('\n');
}

// Stands in for the chat page of s6, which posts all the messages that it is showing.
import { convertToModelMessages, type ModelMessage, type UIMessage, validateUIMessages } from 'ai';

/** The body of a request. A browser can put whatever it likes in it. */
export interface Post {
  chatId: string;
  messages: unknown;
}

/** `traveller` comes from the server's own sign-in, so it can be trusted. */
export type ChatRoute = (post: Post, traveller: string) => Promise<string>;

/** Throws unless the messages are well formed. That does not show that anyone ever said them. */
export async function readMessages({ messages }: Post): Promise<ModelMessage[]> {
  return convertToModelMessages(await validateUIMessages({ messages }));
}

export function uiMessage(role: UIMessage['role'], text: string): UIMessage {
  return { id: crypto.randomUUID(), role, parts: [{ type: 'text', text }] };
}

/**
 * Posts each message to the route. One that begins with "[new tab]" comes from a page that shows
 * nothing yet, and one that begins with "[stranger]" from another traveller who has the chat's id.
 */
export function browserFor(route: ChatRoute): (typed: string, chatId?: string) => Promise<string> {
  const pages = new Map<string, UIMessage[]>();

  return async (typed, chatId = 'chat') => {
    const [, from, text = ''] = /^(?:\[(new tab|stranger)\]\s*)?(.*)$/is.exec(typed) ?? [];
    const isStranger = from?.toLowerCase() === 'stranger';
    const messages = [...(from ? [] : (pages.get(chatId) ?? [])), uiMessage('user', text)];
    const reply = await route({ chatId, messages }, isStranger ? 'stranger' : 'you');
    if (!isStranger) pages.set(chatId, [...messages, uiMessage('assistant', reply)]);
    return reply;
  };
}

import type { ModelMessage, ToolLoopAgent, ToolSet } from 'ai';

/** Keeps a history for each chat, as in lesson s1, and never trims it. */
export function chatWith<Tools extends ToolSet>(
  agent: ToolLoopAgent<never, Tools>,
): (message: string, chatId: string) => Promise<string> {
  const histories = new Map<string, ModelMessage[]>();
  return async (message, chatId) => {
    const history = histories.get(chatId) ?? [];
    const messages: ModelMessage[] = [...history, { role: 'user', content: message }];
    const result = await agent.generate({ messages });
    histories.set(chatId, [...messages, ...result.responseMessages]);
    return result.text;
  };
}

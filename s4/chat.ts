import type { ModelMessage } from 'ai';

interface Agent {
  generate(call: {
    messages: ModelMessage[];
  }): PromiseLike<{ text: string; responseMessages: ModelMessage[] }>;
}

/** Sends the agent each conversation's earlier messages with the new one, as in lesson s1. */
export function chatWith(agent: Agent): (question: string, id?: string) => Promise<string> {
  const histories = new Map<string, ModelMessage[]>();
  return async (question, id = crypto.randomUUID()) => {
    const messages: ModelMessage[] = [
      ...(histories.get(id) ?? []),
      { role: 'user', content: question },
    ];
    const { text, responseMessages } = await agent.generate({ messages });
    histories.set(id, [...messages, ...responseMessages]);
    return text;
  };
}

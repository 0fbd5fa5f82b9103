import type { ModelMessage, ToolApprovalResponse, ToolLoopAgent, ToolSet } from 'ai';
import { askPermission } from '../src/course/kit.ts';

const MAX_ROUNDS = 3;

/** Keeps each conversation, as in s1, and asks the traveller for approvals, as in p5. */
export function chatWith<Tools extends ToolSet>(
  agent: ToolLoopAgent<never, Tools>,
): (message: string, chatId: string) => Promise<string> {
  const chats = new Map<string, ModelMessage[]>();

  return async (message, chatId) => {
    const messages = chats.get(chatId) ?? [];
    chats.set(chatId, messages);
    messages.push({ role: 'user', content: message });

    for (let round = 1; round <= MAX_ROUNDS; round++) {
      const { content, responseMessages, text } = await agent.generate({ messages });
      messages.push(...responseMessages);
      const answers: ToolApprovalResponse[] = [];
      for (const part of content) {
        if (part.type !== 'tool-approval-request' || part.isAutomatic) continue;
        const { toolName, input } = part.toolCall;
        const approved = await askPermission(`Allow ${toolName} ${JSON.stringify(input)}?`);
        answers.push({ type: 'tool-approval-response', approvalId: part.approvalId, approved });
      }
      if (answers.length === 0) return text;
      messages.push({ role: 'tool', content: answers });
    }
    return 'Sorry, I could not finish that.';
  };
}

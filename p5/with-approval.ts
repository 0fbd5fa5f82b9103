import type { ModelMessage, ToolApprovalResponse, ToolLoopAgent, ToolSet } from 'ai';
import { askPermission } from '../src/course/kit.ts';

// Each round restarts the agent's own step count, so the rounds need a cap too.
const MAX_ROUNDS = 3;

/**
 * An agent stops when a call needs approval. This asks the traveller, hands their answer back,
 * and lets the agent go on. One call is approved at most once.
 */
export async function generateWithApproval<Tools extends ToolSet>(
  agent: ToolLoopAgent<never, Tools>,
  question: string,
): Promise<string> {
  const messages: ModelMessage[] = [{ role: 'user', content: question }];
  const alreadyAsked = new Set<string>();

  for (let round = 1; ; round++) {
    const result = await agent.generate({ messages });
    const requests = result.content
      .filter((part) => part.type === 'tool-approval-request')
      .filter((part) => !part.isAutomatic);
    if (requests.length === 0) return result.text;
    if (round > MAX_ROUNDS) {
      return `This was stopped, because the agent asked for approval more than ${MAX_ROUNDS} times.`;
    }

    const responses: ToolApprovalResponse[] = [];
    for (const { approvalId, toolCall } of requests) {
      const call = `${toolCall.toolName} ${JSON.stringify(toolCall.input)}`;
      const isRepeat = alreadyAsked.has(call);
      alreadyAsked.add(call);
      const approved = !isRepeat && (await askPermission(`Allow ${call}?`));
      const reason = isRepeat
        ? 'That was decided already. Do not call it again.'
        : 'The traveller said no.';
      responses.push({
        type: 'tool-approval-response',
        approvalId,
        approved,
        reason: approved ? undefined : reason,
      });
    }
    messages.push(...result.responseMessages, { role: 'tool', content: responses });
  }
}

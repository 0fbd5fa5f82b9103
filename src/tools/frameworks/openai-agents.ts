// The OpenAI Agents SDK.
import { ask, type Fields, type Framework, has, listIn, noteLeftOut } from './framework.ts';

const RUN = { context: {} };
/** Reading its context throws, which tells a tool that is off for all from one that is off for some. */
const UNKNOWN_RUN = {
  get context(): never {
    throw new Error('There is no run.');
  },
};

/** A model is offered each handoff as a tool. A bare agent gets the SDK's name and words. */
function toolOfHandoff(handoff: Fields): Fields {
  const { name, handoffDescription = '' } = handoff;
  return {
    name: handoff.toolName ?? `transfer_to_${String(name).replace(/[^a-zA-Z0-9]/g, '_')}`,
    description:
      handoff.toolDescription ??
      `Handoff to the ${name} agent to handle the request. ${handoffDescription}`,
    inputSchema: handoff.inputJsonSchema ?? {
      properties: {},
      required: [],
      additionalProperties: false,
    },
    strict: handoff.strictJsonSchema ?? true,
    isEnabled: (runContext: unknown, agent: unknown) =>
      ask(handoff, 'isEnabled', { runContext, agent }),
  };
}

export const openAiAgents: Framework = {
  asTool(tool) {
    if (tool.type !== 'function' || !has(tool, 'invoke')) return undefined;
    const { name, description, parameters: inputSchema, strict, deferLoading } = tool;
    const needsApproval = (input: unknown, { toolCallId }: Fields): Promise<unknown> =>
      ask(tool, 'needsApproval', RUN, input, toolCallId);
    return { name, description, inputSchema, strict, deferLoading, needsApproval };
  },
  isAgent: ({ tools, handoffs }) => Array.isArray(tools) && Array.isArray(handoffs),
  async readAgent(agent, source) {
    const handoffs = listIn(agent.handoffs).map(toolOfHandoff);
    const tools: Fields[] = [];
    for (const tool of [...listIn(agent.tools), ...handoffs]) {
      const isEnabled = await ask(tool, 'isEnabled', UNKNOWN_RUN, agent).catch(() => true);
      if (isEnabled === false) noteLeftOut(source, `${tool.name}, which is not enabled`);
      else tools.push(tool);
    }
    if (listIn(agent.mcpServers).length > 0)
      noteLeftOut(source, "the agent's MCP servers. Give each one's command or URL beside it");

    const isDynamic = has(agent, 'instructions');
    const { maxTokens, toolChoice, reasoning: _, ...settings } = Object(agent.modelSettings);
    const isMode = !toolChoice || ['auto', 'required', 'none'].includes(toolChoice);
    return {
      tools,
      instructions: isDynamic ? await ask(agent, 'instructions', RUN, agent) : agent.instructions,
      settings: {
        ...settings,
        maxOutputTokens: maxTokens,
        toolChoice: isMode ? toolChoice : { type: 'tool', toolName: toolChoice },
      },
      caveats: [
        isDynamic && 'the instructions were made from an empty context',
        handoffs.length > 0 &&
          'each handoff is offered as a tool, and a task does not follow it to the other agent',
        Boolean(agent.prompt) && 'the prompt that is stored with OpenAI is not sent',
        (agent.outputType ?? 'text') !== 'text' && 'outputType is not applied',
      ],
    };
  },
};

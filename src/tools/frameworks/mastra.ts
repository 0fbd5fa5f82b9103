import { isRecord } from '../../base/json.ts';
import { ask, type Fields, type Framework, has, noteLeftOut } from './framework.ts';

/** Mastra makes a tool of each sub-agent and workflow, in words of its own. */
async function delegatesOf(agent: Fields): Promise<Fields> {
  const lists = await Promise.all([ask(agent, 'listAgents'), ask(agent, 'listWorkflows')]);
  if (lists.every((list) => Object.keys(Object(list)).length === 0)) return {};
  const all = Object.entries(Object(await ask(agent, 'getToolsForExecution', {})));
  return Object.fromEntries(all.filter(([name]) => /^(agent|workflow)-/.test(name)));
}

export const mastra: Framework = {
  asTool(tool) {
    const { id, description, inputSchema = tool.parameters, strict, toModelOutput } = tool;
    const isTool = typeof id === 'string' && typeof description === 'string' && !tool.name;
    const hasCode = inputSchema || 'execute' in tool;
    if (!isTool || !hasCode || has(tool, 'createRun')) return undefined;
    const approval = tool.needsApprovalFn ?? tool.requireApproval;
    return {
      // In a set, its key is its name.
      unkeyedName: id,
      description,
      inputSchema,
      strict,
      needsApproval:
        typeof approval === 'function'
          ? (input: unknown) => approval(input, { requestContext: {} })
          : approval,
      toModelOutput:
        typeof toModelOutput === 'function' && (({ output }: Fields) => toModelOutput(output)),
    };
  },
  isAgent: (value) => has(value, 'getInstructions'),
  async readAgent(agent, source) {
    const own = await ask(agent, has(agent, 'listTools') ? 'listTools' : 'getTools');
    const tools = Object.entries({ ...Object(own), ...(await delegatesOf(agent)) });
    const { modelSettings, toolChoice, activeTools, providerOptions, requireToolApproval } = Object(
      await ask(agent, 'getDefaultOptions'),
    );
    if ((await ask(agent, 'hasOwnMemory')) || (await ask(agent, 'hasOwnWorkspace')))
      noteLeftOut(
        source,
        "the tools and instructions that the agent's memory or workspace may add",
      );
    return {
      tools: Object.fromEntries(tools.map(([key, tool]) => [key.replace(/[^\w-]/g, '_'), tool])),
      instructions: await ask(agent, 'getInstructions'),
      settings: { ...modelSettings, toolChoice, activeTools, providerOptions },
      needsApproval: async (toolName, args) =>
        Boolean(
          typeof requireToolApproval === 'function'
            ? await requireToolApproval({ toolName, args, requestContext: {} })
            : requireToolApproval,
        ),
    };
  },
  registeredIn(value) {
    const list = has(value, 'getAgent') && (value.listAgents ?? value.getAgents);
    const agents = typeof list === 'function' && list.call(value);
    return isRecord(agents) ? agents : undefined;
  },
};

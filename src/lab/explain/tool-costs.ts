import { ModelError } from '../../base/errors.ts';
import type { Connection } from '../../model/connection.ts';
import type { ToolSpec } from '../../model/request.ts';
import { countTokens, estimateTokens } from '../../trace/token-split.ts';

export interface ToolCosts {
  method: 'counted' | 'estimated';
  /** What each definition adds to every request. */
  tools: { tool: string; tokens: number }[];
}

// A chat template opens its list of tools with a fixed speech, which belongs to no one tool.
const PLACEHOLDER: ToolSpec = {
  name: 'placeholder_tool',
  description: '',
  inputSchema: { type: 'object', properties: {} },
};

export function estimateCosts(specs: ToolSpec[]): ToolCosts {
  const tools = specs.map(({ name, description, inputSchema: { $schema: _, ...inputSchema } }) => ({
    tool: name,
    tokens: estimateTokens({ prompt: [], tools: [{ name, description, inputSchema }] }),
  }));
  return { method: 'estimated', tools };
}

/** Has the model count a prompt with each tool and without it: one short call for each tool. */
export async function countCosts(connection: Connection, specs: ToolSpec[]): Promise<ToolCosts> {
  const countWith = (tools: ToolSpec[]): Promise<number> =>
    countTokens(connection, {
      prompt: [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }],
      tools: [PLACEHOLDER, ...tools],
    });
  const tools: ToolCosts['tools'] = [];
  try {
    const base = await countWith([]);
    for (const spec of specs)
      tools.push({ tool: spec.name, tokens: (await countWith([spec])) - base });
  } catch (error) {
    if (error instanceof ModelError && error.fault) return estimateCosts(specs);
    throw error;
  }
  // A server that leaves cached tokens out of its counts gives differences of zero or less.
  return tools.every(({ tokens }) => tokens > 0)
    ? { method: 'counted', tools }
    : estimateCosts(specs);
}

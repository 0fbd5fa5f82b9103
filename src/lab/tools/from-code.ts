import { InputError, messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { type AgentWords, catalogueOf } from '../../trace/catalogue-of.ts';
import { toolsFromJson } from './from-json.ts';
import type { LoadedTools } from './lab-tool.ts';

type Exports = Record<string, unknown>;

export function isAgent(value: unknown): value is AgentWords {
  return isRecord(value) && typeof value.generate === 'function';
}

/** An AI SDK tool has no name of its own: its key is its name. */
export function isTool(value: unknown): value is Exports {
  if (!isRecord(value) || typeof value.name === 'string') return false;
  return 'inputSchema' in value || ('parameters' in value && 'description' in value);
}

export function isToolSet(value: unknown): value is Record<string, Exports> {
  return isRecord(value) && Object.values(value).some(isTool);
}

function agentOf(set: Record<string, Exports>): AgentWords {
  const tools = Object.entries(set).filter(([, value]) => isTool(value));
  return { tools: Object.fromEntries(tools) as AgentWords['tools'] };
}

function requireSchemas({ tools = {} }: AgentWords, source: string): void {
  const [outdated] = Object.entries(tools).find(([, tool]) => !tool.inputSchema) ?? [];
  if (outdated === undefined) return;
  throw new InputError(
    `${source}: ${outdated} has no inputSchema, so the AI SDK would send an empty one.`,
    'Since AI SDK 5, "parameters" is called "inputSchema". Rename it.',
  );
}

/** The words of an agent, a set of AI SDK tools or a plain catalogue. No tool's code is touched. */
export async function toolsFromCode(value: unknown, source: string): Promise<LoadedTools> {
  const agent = isAgent(value) ? value : isToolSet(value) ? agentOf(value) : undefined;
  if (!agent) return toolsFromJson(value, source);
  requireSchemas(agent, source);
  const catalogue = await catalogueOf(agent).catch((error: unknown) => {
    const fix = error instanceof InputError ? error.fix : 'Mend it and run again.';
    throw new InputError(`${source}: ${messageOf(error)}`, fix);
  });
  if (catalogue.tools.length > 0) return toolsFromJson(catalogue, source);
  throw new InputError(`The agent in ${source} has no tools.`, 'Choose one that has some.');
}

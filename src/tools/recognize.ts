// By shape, because a project has its own copy of each framework, of any version.
import { isRecord } from '../base/json.ts';
import { type Fields, type Framework, has } from './frameworks/framework.ts';
import { genkit } from './frameworks/genkit.ts';
import { langChain } from './frameworks/langchain.ts';
import { mastra } from './frameworks/mastra.ts';
import { openAiAgents } from './frameworks/openai-agents.ts';

const FRAMEWORKS: Framework[] = [genkit, langChain, openAiAgents, mastra];
const SCHEMA_KEYS = [
  'inputSchema',
  'input_schema',
  'parameters',
  'parametersJsonSchema',
  'parameters_json_schema',
];
const RUNS_A_TOOL = ['execute', 'invoke', 'call', 'run', 'func', 'handler'];

export function schemaKeyOf(entry: Fields): string | undefined {
  return SCHEMA_KEYS.find((key) => entry[key] !== undefined && entry[key] !== null);
}

/** The framework that made an agent, unless that is the AI SDK. */
export function frameworkOf(agent: unknown): Framework | undefined {
  return FRAMEWORKS.find((framework) => framework.isAgent(Object(agent)));
}

export function registeredIn(app: unknown): Fields | undefined {
  return FRAMEWORKS.map((framework) => framework.registeredIn?.(Object(app))).find(Boolean);
}

/** Another framework's tool, with the fields of an AI SDK tool. */
export function translatedTool(tool: unknown): Fields | undefined {
  return FRAMEWORKS.map((framework) => framework.asTool(Object(tool))).find(Boolean);
}

export function isAgent(value: unknown): boolean {
  if (frameworkOf(value)) return true;
  // A model or a client may have a generate too.
  return isRecord(value) && has(value, 'generate') && ('settings' in value || 'tools' in value);
}

/** Such as web search. The provider wrote its words, so there are none of yours to test. */
export function isProviderTool(value: unknown): boolean {
  return isRecord(value) && /^provider(-defined)?$/.test(String(value.type)) && 'id' in value;
}

/** Whatever looks like a tool, even in a shape that cannot be read, so that none is passed over. */
export function isTool(value: unknown): value is Fields {
  if (isProviderTool(value) || translatedTool(value)) return true;
  // A workflow has a schema too.
  if (!isRecord(value) || isAgent(value) || has(value, 'createRun')) return false;
  if ('inputSchema' in value) return true;
  const parts = [value, value.function, value.metadata, value.definition].filter(isRecord);
  const canRun = RUNS_A_TOOL.some((method) => has(value, method));
  return parts.some((part) => part.description !== undefined && (canRun || schemaKeyOf(part)));
}

/** A list of tools, or an object that has one, as a saved request or a toolkit does. */
export function isCatalogue(value: unknown): boolean {
  return Array.isArray(value) || (isRecord(value) && Array.isArray(value.tools));
}

export function isToolSet(value: unknown): value is Fields {
  if (!isRecord(value) || isTool(value) || isAgent(value) || isCatalogue(value)) return false;
  return Object.values(value).some(isTool);
}

// By shape, because a project has its own copy of the AI SDK, of any version.
import { isRecord } from '../base/json.ts';

type Fields = Record<string, unknown>;

export function isAgent(value: unknown): value is Fields {
  return isRecord(value) && typeof value.generate === 'function';
}

/** Such as web search. The provider wrote its words, so there are none of yours to test. */
export function isProviderTool(value: unknown): boolean {
  return isRecord(value) && /^provider(-defined)?$/.test(String(value.type)) && 'id' in value;
}

/** An AI SDK tool has no name of its own: its key is its name. */
export function isTool(value: unknown): value is Fields {
  if (isProviderTool(value)) return true;
  if (!isRecord(value) || typeof value.name === 'string') return false;
  return 'inputSchema' in value || ('parameters' in value && 'description' in value);
}

export function isToolSet(value: unknown): value is Fields {
  return isRecord(value) && Object.values(value).some(isTool);
}

// Callers may be plain JavaScript, so what the types promise is checked here too.
import { isRecord } from '../base/json.ts';

export interface SearchTool {
  name: string;
  description?: string;
}

/** A list, as `toolSearch()` passes it, or the object that an agent takes as `tools`. */
export type SearchedTools = readonly SearchTool[] | Record<string, { description?: unknown }>;

/** All the text by which one tool can be found. */
export interface SearchEntry extends Required<SearchTool> {
  examples: string[];
}

const OPTIONS = ['embeddingModel', 'examples'];

export function checkSearchOptions(options: unknown): void {
  const known = `createSearch takes { ${OPTIONS.join(', ')} }`;
  if (!isRecord(options)) throw new TypeError(`${known}, or nothing.`);
  const stray = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (stray) throw new TypeError(`${known}, and has no option "${stray}".`);
  const model = options.embeddingModel;
  if (model === undefined || typeof model === 'string') return;
  if (isRecord(model) && typeof model.doEmbed === 'function') return;
  throw new TypeError(
    "embeddingModel is not an AI SDK embedding model. Make one with a provider's embedding(ID).",
  );
}

export function readExamples(examples: unknown = {}): Map<string, string[]> {
  if (!isRecord(examples)) {
    throw new TypeError("examples must map each tool's name to a list of requests.");
  }
  const pairs: [string, unknown][] =
    examples instanceof Map ? [...examples] : Object.entries(examples);
  return new Map(
    pairs.map(([name, requests]) => {
      if (Array.isArray(requests) && requests.every((request) => typeof request === 'string')) {
        return [name, requests.filter((request) => request.trim())];
      }
      throw new TypeError(`The examples of ${name} must be a list of strings.`);
    }),
  );
}

export function listTools(tools: SearchedTools): readonly SearchTool[] {
  if (Array.isArray(tools)) return tools;
  if (!isRecord(tools) || tools instanceof Map) {
    throw new TypeError("tools must be a list of { name, description }, or an agent's tools.");
  }
  return Object.entries(tools).map(
    ([name, tool]) => ({ name, description: tool?.description }) as SearchTool,
  );
}

export function readEntry(tool: SearchTool, examples: Map<string, string[]>): SearchEntry {
  if (typeof tool?.name !== 'string' || !tool.name) {
    throw new TypeError('Each tool in the list must be an object with a name.');
  }
  const description = tool.description ?? '';
  if (typeof description !== 'string') {
    throw new TypeError(
      `The description of ${tool.name} is not text. Where a function writes it, pass a list of { name, description } with the text.`,
    );
  }
  return { name: tool.name, description, examples: examples.get(tool.name) ?? [] };
}

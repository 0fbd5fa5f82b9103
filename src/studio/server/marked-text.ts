import { isRecord } from '../../base/json.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { Span } from '../../router/types.ts';

/** The text that a model read, and where each description stands in it. */
export interface MarkedText {
  text: string;
  marks: (Span & { tool: string; isParameter: boolean })[];
}

function descriptionsIn(schema: unknown): string[] {
  if (Array.isArray(schema)) return schema.flatMap(descriptionsIn);
  if (!isRecord(schema)) return [];
  return Object.entries(schema).flatMap(([key, value]) =>
    key === 'description' && typeof value === 'string' ? value : descriptionsIn(value),
  );
}

/** Most templates write a tool as JSON, and some as prose. */
function findDescription(text: string, description: string, from: number): Span | undefined {
  const escaped = JSON.stringify(description).slice(1, -1);
  const forms = [
    ['"description": "', escaped, '"'],
    ['', description, ''],
  ] as const;
  for (const [before, words, after] of forms) {
    const at = text.indexOf(before + words + after, from);
    if (at >= 0) return { start: at + before.length, end: at + before.length + words.length };
  }
  return undefined;
}

/** A template keeps the tools' order, so each search goes on from the last find. */
export function markDescriptions(text: string, tools: ToolSpec[]): MarkedText {
  const marks: MarkedText['marks'] = [];
  for (const { name, description, inputSchema } of tools) {
    for (const [at, words] of [description, ...descriptionsIn(inputSchema)].entries()) {
      const span = words.trim() && findDescription(text, words, marks.at(-1)?.end ?? 0);
      if (span) marks.push({ ...span, tool: name, isParameter: at > 0 });
    }
  }
  return { text, marks };
}

import { isRecord } from '../../base/json.ts';

const KEPT_AT_THE_TOP = ['type', 'properties', 'required', 'items', '$defs'];
const KEPT_IN_A_PROPERTY = [
  'type',
  'description',
  'enum',
  'anyOf',
  'items',
  'properties',
  'required',
];

export interface DroppedKeyword {
  /** The parameter, dotted when nested; empty for the top of the schema. */
  parameter: string;
  keyword: string;
  value: unknown;
}

/** A tool's schema as a model on Ollama reads it, and what the server threw away on the way. */
export function schemaOnOllama(schema: unknown): { kept: unknown; dropped: DroppedKeyword[] } {
  const dropped: DroppedKeyword[] = [];

  function filter(node: unknown, path: string[]): unknown {
    if (!isRecord(node)) return node;
    const known = path.length === 0 ? KEPT_AT_THE_TOP : KEPT_IN_A_PROPERTY;
    const kept: Record<string, unknown> = {};
    for (const [keyword, value] of Object.entries(node)) {
      if (!known.includes(keyword)) {
        dropped.push({ parameter: path.join('.'), keyword, value });
      } else if (keyword === 'properties' && isRecord(value)) {
        kept.properties = Object.fromEntries(
          Object.entries(value).map(([name, property]) => [
            name,
            filter(property, [...path, name]),
          ]),
        );
      } else if (keyword === 'anyOf' && Array.isArray(value)) {
        kept.anyOf = value.map((option) => filter(option, path));
      } else {
        kept[keyword] = value;
      }
    }
    return kept;
  }

  return { kept: filter(schema, []), dropped };
}

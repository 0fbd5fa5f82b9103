import { isRecord } from '../../base/json.ts';
import { splitWords } from '../../router/text/words.ts';
import type { LabTool } from '../tools/lab-tool.ts';

export interface SchemaParameter {
  /** Dotted when nested. */
  path: string;
  /** The words of its own name, in lower case, with spaces between. */
  name: string;
  description: string;
  types: unknown[];
  schema: Record<string, unknown>;
  siblings: string[];
}

export function nameWords(name: string): string {
  return splitWords(name)
    .map(({ plain }) => plain)
    .join(' ');
}

/** An optional value is often written as a choice between the value and null. */
function withoutNull(schema: Record<string, unknown>): Record<string, unknown> {
  const options = Array.isArray(schema.anyOf) ? schema.anyOf.filter(isRecord) : [];
  const [only, another] = options.filter(({ type }) => type !== 'null');
  return only && !another ? { ...only, ...schema } : schema;
}

function within(parent: unknown, prefix: string): SchemaParameter[] {
  if (!isRecord(parent)) return [];
  const properties = isRecord(parent.properties) ? parent.properties : {};
  const siblings = Object.keys(properties);
  const own = Object.entries(properties).flatMap(([key, given]): SchemaParameter[] => {
    if (!isRecord(given)) return [];
    const schema = withoutNull(given);
    const description = typeof schema.description === 'string' ? schema.description : '';
    const path = prefix + key;
    const types = [schema.type].flat();
    return [
      { path, name: nameWords(key), description, types, schema, siblings },
      ...within(schema, `${path}.`),
    ];
  });
  return [...own, ...within(parent.items, prefix)];
}

/** Every parameter as it is written, at any depth. A `$ref` is not followed, so none can loop. */
export function parametersOf({ inputSchema }: LabTool): SchemaParameter[] {
  return within(inputSchema, '');
}

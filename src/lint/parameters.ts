import { isRecord } from '../base/json.ts';
import { splitWords } from '../router/text/words.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import { resolveRefs } from './resolve-refs.ts';

export interface SchemaParameter {
  /** Dotted when nested. */
  path: string;
  /** The words of its own name, in lower case, with spaces between. */
  name: string;
  description: string;
  types: unknown[];
  schema: Record<string, unknown>;
  /** The schemas of all the properties of its object, by key. */
  siblings: Record<string, unknown>;
  /** The description of the object or list that holds it. */
  parentDescription: string;
}

export function nameWords(name: string): string {
  return splitWords(name)
    .map(({ plain }) => plain)
    .join(' ');
}

/** An optional value is often a choice between the value and null, and a reference an `allOf` of one. */
function unwrapped(schema: Record<string, unknown>): Record<string, unknown> {
  const { anyOf, allOf, ...rest } = schema;
  const options = [anyOf, allOf].flat().filter(isRecord);
  const [only, another] = options.filter(({ type }) => type !== 'null');
  return only && !another && !rest.properties ? { ...only, ...rest } : schema;
}

function within(parent: unknown, prefix: string, outerDescription = ''): SchemaParameter[] {
  if (!isRecord(parent)) return [];
  const siblings = isRecord(parent.properties) ? parent.properties : {};
  const parentDescription =
    typeof parent.description === 'string' ? parent.description : outerDescription;
  const own = Object.entries(siblings).flatMap(([key, given]): SchemaParameter[] => {
    if (!isRecord(given)) return [];
    const schema = unwrapped(given);
    const description = typeof schema.description === 'string' ? schema.description : '';
    const path = prefix + key;
    const types = [schema.type].flat();
    return [
      { path, name: nameWords(key), description, types, schema, siblings, parentDescription },
      ...within(schema, `${path}.`),
    ];
  });
  const parts = [parent.items, parent.anyOf, parent.oneOf, parent.allOf].flat();
  return [...own, ...parts.flatMap((part) => within(part, prefix, parentDescription))];
}

/** Every parameter, at any depth. */
export function parametersOf({ inputSchema }: LabTool): SchemaParameter[] {
  // The branches of a union often repeat a parameter.
  const all = within(resolveRefs(inputSchema).schema, '');
  return [...new Map(all.map((each) => [each.path, each])).values()];
}

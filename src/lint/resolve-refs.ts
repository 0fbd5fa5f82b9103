import { dereference } from '@cfworker/json-schema';
import { isRecord } from '../base/json.ts';

export type SchemaNode = Record<string, unknown>;

export interface ResolvedSchema {
  /** Each `$ref` is written out, until it would repeat itself. */
  schema: SchemaNode;
  /** The references that point to nothing. */
  dangling: Set<string>;
  isRecursive: boolean;
}

// A few references that each point twice at the next would unfold into millions of values.
const MOST_VALUES = 50_000;
const MOST_NESTED_REFS = 16;

const known = new WeakMap<object, ResolvedSchema>();

function resolve(given: SchemaNode): ResolvedSchema {
  const resolved = { schema: given, dangling: new Set<string>(), isRecursive: false };
  const text = JSON.stringify(given);
  if (!text.includes('"$ref"')) return resolved;
  const root = JSON.parse(text);
  let targets: Record<string, unknown>;
  try {
    targets = dereference(root);
  } catch {
    return resolved; // An id is no URI, or is given twice.
  }

  let values = 0;
  function writeOut(node: unknown, open: unknown[]): unknown {
    values++;
    if (Array.isArray(node)) return node.map((item) => writeOut(item, open));
    if (!isRecord(node)) return node;
    const isDefinitions = (key: string): boolean =>
      node === root && ['$defs', 'definitions'].includes(key);
    const own = Object.entries(node).filter(([key]) => !isDefinitions(key));
    const copy = Object.fromEntries(own.map(([key, value]) => [key, writeOut(value, open)]));
    // The validator has marked each true reference, as against a "$ref" in an example.
    if (typeof node.__absolute_ref__ !== 'string') return copy;
    const target = targets[node.__absolute_ref__];
    if (target === undefined) resolved.dangling.add(String(node.$ref));
    else if (open.includes(target)) resolved.isRecursive = true;
    else if (values < MOST_VALUES && open.length <= MOST_NESTED_REFS)
      return { ...Object(writeOut(target, [...open, target])), ...copy, $ref: undefined };
    return copy;
  }
  resolved.schema = writeOut(root, [root]) as SchemaNode;
  return resolved;
}

/** A schema as the rules read it. A model is still sent the schema as it was written. */
export function resolveRefs(given: object): ResolvedSchema {
  const resolved = known.get(given) ?? resolve(given as SchemaNode);
  known.set(given, resolved);
  return resolved;
}

/** Every schema inside another, with the dotted path of the parameter that it describes. */
export function schemasIn(schema: unknown, path = ''): { path: string; schema: SchemaNode }[] {
  if (!isRecord(schema)) return [];
  const { properties, items, prefixItems, additionalProperties, anyOf, oneOf, allOf } = schema;
  const named = Object.entries(isRecord(properties) ? properties : {});
  const unnamed = [items, prefixItems, additionalProperties, anyOf, oneOf, allOf].flat();
  return [
    { path, schema },
    ...named.flatMap(([key, inner]) => schemasIn(inner, path ? `${path}.${key}` : key)),
    ...unnamed.flatMap((inner) => schemasIn(inner, path)),
  ];
}

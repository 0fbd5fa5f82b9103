import { LIMITS } from '../limits.ts';
import { RouterError } from '../router-error.ts';

/** The part of JSON Schema that the router reads, with references and unions worked out. */
export interface Schema
  extends Keywords<typeof TEXT_KEYS, string>,
    Keywords<typeof BOUNDS, number> {
  type?: string;
  enum?: Scalar[];
  items?: Schema;
  properties?: Map<string, Schema>;
  required?: unknown[];
}

type Keywords<Keys extends readonly string[], T> = Partial<Record<Keys[number], T>>;
type Scalar = string | number | boolean;
type Json = Record<string, unknown>;

const TEXT_KEYS = ['description', 'format', 'pattern'] as const;
const RANGES = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'] as const;
const BOUNDS = [...RANGES, 'minLength', 'maxLength', 'minItems', 'maxItems'] as const;

export function resolveSchema(toolName: string, root: unknown): Schema {
  let size = 0;

  function reject(problem: string): never {
    throw new RouterError(`The schema of "${toolName}" ${problem}.`);
  }

  function resolve(node: unknown, parents: unknown[]): Schema {
    if (!isObject(node)) return {};
    if (parents.includes(node)) reject('has a cyclic $ref: it contains itself');
    if (parents.length >= LIMITS.schemaDepth) reject(`is over ${LIMITS.schemaDepth} levels deep`);
    if (++size > LIMITS.schemaSize) reject(`has over ${LIMITS.schemaSize} subschemas`);
    const child = (value: unknown): Schema => resolve(value, [...parents, node]);

    const parts = listOf(node.allOf).map(child);
    if (typeof node.$ref === 'string') {
      parts.push(child(follow(root, node.$ref) ?? reject(`has a $ref to nothing: ${node.$ref}`)));
    }
    parts.push(unite([...listOf(node.anyOf), ...listOf(node.oneOf)].map(child)));
    // Never filled, but a cycle may hide here.
    child(node.additionalProperties);

    const own = readKeywords(node);
    const items = [node.items, node.prefixItems].flat().filter(isObject).map(child);
    if (items[0]) own.items = items[0];
    if (isObject(node.properties)) {
      own.properties = new Map(Object.entries(node.properties).map(([k, v]) => [k, child(v)]));
    }
    return [...parts, own].reduce(merge);
  }

  return resolve(root, []);
}

function readKeywords(node: Json): Schema {
  const schema: Schema = {};
  for (const key of TEXT_KEYS) if (typeof node[key] === 'string') schema[key] = node[key];
  for (const key of BOUNDS) if (typeof node[key] === 'number') schema[key] = node[key];
  const types = [node.type].flat().filter((type) => typeof type === 'string');
  if (types.length > 0) schema.type = types.find((type) => type !== 'null') ?? 'null';
  if (Array.isArray(node.enum)) schema.enum = node.enum.filter(isScalar);
  if (isScalar(node.const)) schema.enum = [node.const];
  if (Array.isArray(node.required)) schema.required = node.required;
  return schema;
}

/** A union of constants is an enum. Of any other union the router reads the first branch. */
function unite(branches: Schema[]): Schema {
  const real = branches.filter((branch) => branch.type !== 'null');
  const [first = {}] = real;
  if (real.length < 2 || !real.every((branch) => branch.enum)) return first;
  return { ...first, enum: real.flatMap((branch) => branch.enum ?? []) };
}

function merge(a: Schema, b: Schema): Schema {
  const merged = { ...a, ...b };
  if (a.properties && b.properties) merged.properties = new Map([...a.properties, ...b.properties]);
  if (a.required && b.required) merged.required = [...a.required, ...b.required];
  return merged;
}

function follow(root: unknown, reference: string): unknown {
  const [origin, ...steps] = reference.split('/');
  if (origin !== '#') return undefined;
  return steps
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce(
      (node, key) => (node && Object.hasOwn(node, key) ? (node as Json)[key] : undefined),
      root,
    );
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function isScalar(value: unknown): value is Scalar {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

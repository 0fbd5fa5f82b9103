import { asText, isRecord } from '../base/json.ts';

function hasType(value: unknown, type: unknown): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return type === (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
}

/**
 * The first way in which arguments break a schema's `type`, `enum` or `required`, which are the
 * keywords that every provider shows its model. An app would refuse such a call.
 */
export function findSchemaBreach(value: unknown, schema: unknown, path = ''): string | undefined {
  if (!isRecord(schema) || (value === null && schema.nullable)) return undefined;
  const { type, enum: members, properties, required } = schema;
  const found = (): string => `${path || 'the input'} is ${JSON.stringify(value)}`;
  if (type && ![type].flat().some((each) => hasType(value, each))) {
    return `${found()}, not of type ${[type].flat().join(' or ')}`;
  }
  if (Array.isArray(members) && typeof value !== 'object' && !members.includes(value)) {
    return `${found()}, not one of ${members.map(asText).join(', ')}`;
  }
  if (Array.isArray(value)) {
    return value
      .map((item, at) => findSchemaBreach(item, schema.items, `${path}[${at}]`))
      .find(Boolean);
  }
  if (!isRecord(value)) return undefined;
  const pathTo = (key: string): string => (path ? `${path}.${key}` : key);
  const missing = (Array.isArray(required) ? required : []).find(
    (key) => !Object.hasOwn(value, key),
  );
  if (missing !== undefined) return `${pathTo(missing)} is required and missing`;
  if (!isRecord(properties)) return undefined;
  return Object.entries(value)
    .map(([key, item]) => findSchemaBreach(item, properties[key], pathTo(key)))
    .find(Boolean);
}

import type { JSONSchema7Definition } from '@ai-sdk/provider';
import type { GbnfJsonSchema } from 'node-llama-cpp';
import { isRecord } from '../../base/json.ts';

export const ANY_OBJECT: GbnfJsonSchema = { type: 'object', additionalProperties: true };

// The grammar ends in four line breaks, which no JSON holds, so writing can stop at the second.
export const END_OF_JSON = '\n\n';

const ANY_VALUE: GbnfJsonSchema = {
  oneOf: [{ type: ['string', 'number', 'boolean', 'null'] }, { type: 'array' }, ANY_OBJECT],
};
const KNOWN_FORMATS = ['date', 'time', 'date-time'];

function eachOf(
  schemas: Record<string, JSONSchema7Definition> = {},
): Record<string, GbnfJsonSchema> {
  return Object.fromEntries(
    Object.entries(schemas).map(([key, each]) => [key, grammarSchema(each)]),
  );
}

/**
 * A JSON Schema in the smaller dialect that llama.cpp can hold a model to, token by token. Every
 * property is written, even an optional one. Patterns and bounds are left to the SDK's own check.
 */
export function grammarSchema(schema: JSONSchema7Definition): GbnfJsonSchema {
  if (typeof schema === 'boolean') return ANY_VALUE;
  const { type, items, format, additionalProperties: others, $ref, anyOf, oneOf } = schema;
  const $defs = eachOf({ ...schema.definitions, ...schema.$defs });
  const choices =
    anyOf ?? oneOf ?? (Array.isArray(type) && type.map((one) => ({ ...schema, type: one })));
  const within = (part: object): GbnfJsonSchema =>
    ({ ...schema, $defs, ...part }) as GbnfJsonSchema;

  if ($ref) return $ref === '#' ? ANY_OBJECT : { $ref: `#/$defs/${$ref.split('/').at(-1)}`, $defs };
  if (schema.enum || schema.const !== undefined) return within({});
  if (choices) return { oneOf: choices.map(grammarSchema), $defs };
  if (type === 'object') {
    const additionalProperties = isRecord(others)
      ? grammarSchema(others)
      : (others ?? !schema.properties);
    return within({ properties: eachOf(schema.properties), additionalProperties });
  }
  if (type === 'array' && Array.isArray(items)) {
    return within({
      items: undefined,
      prefixItems: items.map(grammarSchema),
      maxItems: items.length,
    });
  }
  if (type === 'array')
    return within({ items: grammarSchema(Array.isArray(items) || (items ?? true)) });
  return type ? within({ format: KNOWN_FORMATS.find((known) => known === format) }) : ANY_VALUE;
}

import type { Schema } from '../tools/resolve-schema.ts';
import type { Value } from '../types.ts';

/** A repeat inside a repeat, as in `(a+)+`, or a repeated choice, can take exponential time. */
const RISKY_PATTERN = /\([^()]*[+*|}][^()]*\)+[+*{]/;
const DEEPEST_GROUP = 16;
const LONGEST_TESTED = 200;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Whether a value keeps within a schema's bounds. One that does not is asked for again. */
export function allows(schema: Schema, value: Value): boolean {
  if (typeof value === 'number') {
    return (
      (schema.type !== 'integer' || Number.isInteger(value)) &&
      within(value, schema.minimum, schema.maximum) &&
      value > (schema.exclusiveMinimum ?? -Infinity) &&
      value < (schema.exclusiveMaximum ?? Infinity)
    );
  }
  if (Array.isArray(value)) return within(value.length, schema.minItems, schema.maxItems);
  if (typeof value !== 'string') return true;
  if (schema.format === 'uuid' && !UUID.test(value)) return false;
  return (
    within(value.length, schema.minLength, schema.maxLength) &&
    matchesPattern(schema, value) !== false
  );
}

/** Groups are opened from the inside out, so that the repeat in `((a+)b?)+` is seen too. */
function isRisky(pattern: string, depth = 0): boolean {
  if (depth > DEEPEST_GROUP || RISKY_PATTERN.test(pattern)) return true;
  const opened = pattern.replace(/\(([^()]*)\)/g, '$1');
  return opened !== pattern && isRisky(opened, depth + 1);
}

/** Undefined when there is no pattern that can safely be run. */
export function matchesPattern({ pattern }: Schema, value: string): boolean | undefined {
  if (!pattern || value.length > LONGEST_TESTED || isRisky(pattern)) return undefined;
  try {
    return new RegExp(pattern, pattern.includes('\\p{') ? 'u' : '').test(value);
  } catch {
    return undefined; // Written for another language's regular expressions.
  }
}

function within(number: number, least = -Infinity, most = Infinity): boolean {
  return number >= least && number <= most;
}

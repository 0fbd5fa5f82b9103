import { createContext, Script } from 'node:vm';
import { InputError } from '../base/errors.ts';
import { asText, isRecord } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import { isMatcher, type Matcher, patternOf } from '../cases/matchers.ts';
import { type Shape, shapeAt, shapeOf } from '../cases/shape.ts';

const PATTERN_SECONDS = 1;

const patternTest = new Script('pattern.test(text)');
let sandbox: object | undefined;

/** A pattern such as (a+)+$ can run for years, and only a script's timeout can interrupt it. */
function matchesInTime(source: string, text: string): boolean {
  sandbox ??= createContext();
  Object.assign(sandbox, { pattern: patternOf(source), text });
  try {
    return patternTest.runInContext(sandbox, { timeout: PATTERN_SECONDS * 1000 });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new InputError(
      `The pattern /${shorten(source, 80)}/ took over ${PATTERN_SECONDS} s on one text, so it was stopped.`,
      'Simplify it. A repeat inside a repeat, as in (a+)+, is the usual cause.',
    );
  }
}

function folded(value: unknown): string {
  return asText(value).normalize().toLowerCase();
}

function numberIn(value: unknown): number {
  return asText(value).trim() === '' ? Number.NaN : Number(asText(value));
}

function holds(got: unknown, part: unknown, shape: Shape): boolean {
  if (Array.isArray(got)) return got.some((item) => fits(part, item, shapeAt(shape, 0)));
  return folded(got).includes(folded(part));
}

function fitsMatcher(matcher: Matcher, got: unknown, shape: Shape): boolean {
  const { anyOf, contains, matches, between, absent, not } = matcher;
  const isGiven = got !== undefined && got !== null;
  return (
    (anyOf === undefined || anyOf.some((choice) => fits(choice, got, shape))) &&
    (contains === undefined ||
      (isGiven && [contains].flat().every((part) => holds(got, part, shape)))) &&
    (matches === undefined || (isGiven && matchesInTime(matches, asText(got)))) &&
    (between === undefined || (numberIn(got) >= between[0] && numberIn(got) <= between[1])) &&
    (absent === undefined || absent !== isGiven) &&
    (not === undefined || !fits(not, got, shape))
  );
}

/**
 * Whether a value is the expected one, or fits a matcher. Letter case, outer spaces and quotes
 * around a number make no difference, and an object may have more keys than are expected.
 */
export function fits(expected: unknown, got: unknown, shape: Shape = shapeOf()): boolean {
  // A value with an anyOf of its own, such as a JSON Schema, is compared as it stands.
  const isLiteral = isRecord(got) && 'anyOf' in got;
  if (!isLiteral && isMatcher(expected, shape)) return fitsMatcher(expected, got, shape);
  if (Array.isArray(expected)) {
    return (
      Array.isArray(got) &&
      got.length === expected.length &&
      got.every((item, at) => fits(expected[at], item, shapeAt(shape, at)))
    );
  }
  if (isRecord(expected)) return isRecord(got) && misfitsOf(expected, got, shape).length === 0;
  if (expected === null || got === null || got === undefined) return expected === (got ?? null);
  if (typeof expected === 'number' || typeof got === 'number') {
    return numberIn(expected) === numberIn(got);
  }
  return folded(expected).trim() === folded(got).trim();
}

/** The keys of `expected` whose values `got` does not fit. */
export function misfitsOf(expected: Record<string, unknown>, got: unknown, shape: Shape): string[] {
  const given = new Map(Object.entries(isRecord(got) ? got : {}));
  return Object.keys(expected).filter(
    (key) => !fits(expected[key], given.get(key), shapeAt(shape, key)),
  );
}

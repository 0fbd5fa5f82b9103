// How a matcher is written and described. src/judge/fits.ts applies it.
import { isRecord } from '../base/json.ts';
import { namesKey, type Shape, shapeOf, takesAnyKey } from './shape.ts';

/** Stands where a value would. All of its keys must hold, and letter case makes no difference. */
export interface Matcher {
  anyOf?: readonly unknown[];
  /** Part of a text, or an item of a list. Of several, all are needed. */
  contains?: unknown;
  /** A regular expression. */
  matches?: string;
  between?: readonly [low: number, high: number];
  absent?: boolean;
  not?: unknown;
}

export const MATCHER_KEYS = ['anyOf', 'contains', 'matches', 'between', 'absent', 'not'];

/** Where the schema takes an object with such a key, that object is a plain value. */
export function isMatcher(value: unknown, shape: Shape): value is Matcher {
  const isPlain = (key: string): boolean =>
    namesKey(shape, key) || (key !== 'anyOf' && takesAnyKey(shape));
  return (
    isRecord(value) && Object.keys(value).some((key) => MATCHER_KEYS.includes(key) && !isPlain(key))
  );
}

export function patternOf(source: string): RegExp {
  // The u flag is needed for \p{…}, and refuses harmless escapes such as \-.
  return new RegExp(source, /\\p\{/i.test(source) ? 'iu' : 'i');
}

function describeMatcher({ anyOf, contains, matches, between, absent, not }: Matcher): string {
  const parts = [
    anyOf?.map((choice) => describeExpected(choice)).join(' or '),
    contains !== undefined &&
      `containing ${[contains]
        .flat()
        .map((part) => describeExpected(part))
        .join(' and ')}`,
    matches !== undefined && `matching /${matches}/`,
    between && `between ${between[0]} and ${between[1]}`,
    absent !== undefined && (absent ? 'absent' : 'present'),
    not !== undefined && `not ${describeExpected(not)}`,
  ];
  return parts.filter(Boolean).join(', and ');
}

function readsAsMatcher(value: unknown, shape: Shape): value is Matcher {
  return isMatcher(value, shape) && (value.anyOf === undefined || Array.isArray(value.anyOf));
}

/** A value as JSON, with any matcher in it put into words. */
export function describeExpected(value: unknown, shape: Shape = shapeOf()): string {
  if (readsAsMatcher(value, shape)) return describeMatcher(value);
  if (Array.isArray(value)) return `[${value.map((item) => describeExpected(item)).join(',')}]`;
  return isRecord(value) ? describeFields(value) : (JSON.stringify(value) ?? 'nothing');
}

export function describeFields(fields: Record<string, unknown>): string {
  const entries = Object.entries(fields).map(([key, item]) => {
    const gap = readsAsMatcher(item, shapeOf()) ? ' ' : '';
    return `"${key}":${gap}${describeExpected(item)}`;
  });
  return `{${entries.join(',')}}`;
}

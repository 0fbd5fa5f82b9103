import type { Span } from '../types.ts';

export interface Day {
  year: number;
  /** 1 is January. */
  month: number;
  day: number;
}

/** A stretch of a request that could be a value, before any tool has been looked at. */
export type Mention = Span &
  (
    | { kind: 'number'; number: number; unit?: 'money' | 'percent' }
    /** `day` is absent when it cannot be known, as in 04/07/2026 or 30 February. */
    | { kind: 'date'; day?: Day; time?: string }
    /** Several days, such as "next week". */
    | { kind: 'period' | 'month'; first: Day; last: Day }
    | { kind: 'time'; time: string }
    | { kind: TextKind }
  );

export type TextKind =
  'quoted' | 'email' | 'url' | 'code' | 'formula' | 'name' | 'phrase' | 'clause' | 'request';

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export function isAboutTime(mention: Mention | undefined): boolean {
  const kind = mention?.kind;
  return kind === 'date' || kind === 'period' || kind === 'month' || kind === 'time';
}

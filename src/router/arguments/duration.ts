import { addDays } from '../mentions/calendar.ts';
import { spanOf } from '../mentions/mention.ts';
import { COUNT, countOf } from '../mentions/numbers.ts';
import type { Reading } from '../reading.ts';
import { overlaps } from '../text/words.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Candidate } from './bind.ts';
import { toValue } from './to-value.ts';
import { BINDING } from './weights.ts';

const DURATION = new RegExp(
  `(?<!half |[\\d.,-])\\b(${COUNT}) (day|night|week)s?\\b(?! (?:before|after|earlier|later|left|and a))`,
  'gi',
);

/** "3 days from Monday" ends on Wednesday, and "3 nights from Monday" on Thursday. */
export function durationCandidates(reading: Reading, parameter: Parameter): Candidate[] {
  if (parameter.kind !== 'date' || parameter.side !== 'end') return [];
  if (!parameter.tool.parameters.some(({ kind, side }) => kind === 'date' && side === 'start'))
    return [];
  const [first, otherDate] = reading.mentions.filter((mention) => mention.kind === 'date');
  const [match, otherMatch] = reading.text.matchAll(DURATION);
  if (!first?.day || otherDate || first.context.side === 'end' || !match || otherMatch) return [];

  const [, count = '', unit = ''] = match;
  const span = spanOf(match);
  const days = countOf(count) * (/week/i.test(unit) ? 7 : 1);
  if (days < 1 || overlaps(first, span)) return [];
  const day = addDays(first.day, /night/i.test(unit) ? days : days - 1);
  const value = toValue({ ...first, day }, parameter);
  if (value === undefined) return [];
  return [{ parameter, value, source: 'date', score: BINDING.duration, ...span }];
}

import { addDays, daysBetween, ifReal, WEEKDAYS, weekdayOf, wholeMonth } from './calendar.ts';
import { type Day, type Mention, spanOf } from './mention.ts';
import { COUNT, countOf } from './numbers.ts';

const DAYS_AWAY: Record<string, number> = {
  'day before yesterday': -2,
  yesterday: -1,
  today: 0,
  tonight: 0,
  tomorrow: 1,
  'day after tomorrow': 2,
};
const STEPS: Record<string, number> = { last: -1, previous: -1, next: 1 };

const NAMED_DAY = new RegExp(`\\b(?:${Object.keys(DAYS_AWAY).join('|')})\\b`, 'gi');
const COUNTED = new RegExp(
  `\\b(?:in (${COUNT}) (day|week)s?|(${COUNT}) (day|week)s? (ago|from now))\\b`,
  'gi',
);
const RECENT = new RegExp(`\\b(?:past|last) (${COUNT}) (day|week)s?\\b`, 'gi');
const WEEKDAY = new RegExp(
  `\\b(?:(next|last|this) (week,? (?:on )?)?)?(${WEEKDAYS.join('|')})\\b(?: (?:of )?(next|last|this) week\\b)?`,
  'gi',
);
const LONE_WEEKDAY = new RegExp(`^(next |last |this )?(?:${WEEKDAYS.join('|')})$`, 'i');
const DAY_OF_MONTH =
  /(?<=^the |\b(?:on|from|to|till|until) the )(\d{1,2})(?:st|nd|rd|th)(?=$|[,.?!]| (?:to|till|until|for|at|please)\b)/gi;
const PERIOD = /\b(this|next|last|previous|current) (weekend|week|month|year)\b/gi;
export const RANGE_JOINER = /^ ?(?:[-–]|to|till|until|through|and) ?$/i;

export function findRelativeDates(text: string, today: Day): Mention[] {
  if (!/day|night|morrow|week|month|year/i.test(text)) return [];
  return [
    ...Array.from(text.matchAll(NAMED_DAY), (match) =>
      dateAt(match, addDays(today, DAYS_AWAY[match[0].toLowerCase()] ?? 0)),
    ),
    ...findWeekdays(text, today),
    ...Array.from(text.matchAll(PERIOD), (match) => readPeriod(match, today)),
  ];
}

/** Kept apart, as "in 3 days" is a date to one tool and the number 3 to another. */
export function findCountedDates(text: string, today: Day): Mention[] {
  const daysIn = (match: RegExpExecArray): number =>
    countOf(match[1] ?? match[3] ?? '') * (/week/i.test(match[0]) ? 7 : 1);
  const dates = Array.from(text.matchAll(COUNTED), (match) =>
    dateAt(match, addDays(today, daysIn(match) * (/ago/i.test(match[0]) ? -1 : 1))),
  );
  const periods = Array.from(text.matchAll(RECENT), (match): Mention => {
    const first = addDays(today, 1 - daysIn(match));
    return { kind: 'period', first, last: today, ...spanOf(match) };
  });
  return [...dates, ...periods];
}

/** "On the 14th" is the next 14th. Kept apart too, as it may as well be a floor or a rank. */
export function findDaysOfMonth(text: string, today: Day): Mention[] {
  let earliest = today;
  return Array.from(text.matchAll(DAY_OF_MONTH), (match): Mention => {
    const number = Number(match[1]);
    const { first } = wholeMonth(earliest.year, earliest.month + (number < earliest.day ? 1 : 0));
    const day = ifReal({ ...first, day: number });
    earliest = day ?? earliest;
    return { kind: 'date', day, ...spanOf(match) };
  });
}

function findWeekdays(text: string, today: Day): Mention[] {
  return Array.from(text.matchAll(WEEKDAY), (match) => {
    const [, which, ofWeek, name = '', week] = match.map((group) => group?.toLowerCase());
    const weekday = WEEKDAYS.indexOf(name);
    const namedWeek = week ?? (ofWeek && which);
    const isPast =
      which === 'last' || /\bsince $/i.test(text.slice(Math.max(0, match.index - 7), match.index));
    const earliest = addDays(today, which === 'next' ? 1 : isPast ? -7 : 0);
    const day = namedWeek
      ? addDays(today, 7 * (STEPS[namedWeek] ?? 0) + weekday - weekdayOf(today))
      : firstOnOrAfter(earliest, weekday);
    return dateAt(match, day);
  });
}

/** In "tomorrow to Friday" the Friday is the first one from tomorrow on. Takes mentions in order. */
export function withClosingWeekdays(text: string, mentions: Mention[]): Mention[] {
  return mentions.map((last, at) => {
    const first = mentions[at - 1];
    if (first?.kind !== 'date' || last.kind !== 'date' || !first.day || !last.day) return last;
    if (!RANGE_JOINER.test(text.slice(first.end, last.start))) return last;
    const [weekday, which] = LONE_WEEKDAY.exec(text.slice(last.start, last.end)) ?? [];
    if (!weekday || (which && daysBetween(first.day, last.day) >= 0)) return last;
    return { ...last, day: firstOnOrAfter(first.day, weekdayOf(last.day)) };
  });
}

function firstOnOrAfter(day: Day, weekday: number): Day {
  return addDays(day, (weekday - weekdayOf(day) + 7) % 7);
}

function readPeriod(match: RegExpExecArray, today: Day): Mention {
  const [, which = '', unit] = match.map((group) => group.toLowerCase());
  const step = STEPS[which] ?? 0;
  if (unit === 'year') {
    const year = today.year + step;
    const [first, last] = [wholeMonth(year, 1).first, wholeMonth(year, 12).last];
    return { kind: 'period', first, last, ...spanOf(match) };
  }
  if (unit === 'month')
    return { kind: 'month', ...wholeMonth(today.year, today.month + step), ...spanOf(match) };
  const monday = addDays(today, 7 * step - weekdayOf(today));
  const first = unit === 'weekend' ? addDays(monday, 5) : monday;
  return { kind: 'period', first, last: addDays(monday, 6), ...spanOf(match) };
}

function dateAt(match: RegExpExecArray, day: Day): Mention {
  return { kind: 'date', day, ...spanOf(match) };
}

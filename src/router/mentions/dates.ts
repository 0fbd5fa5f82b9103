import {
  addDays,
  daysBetween,
  ifReal,
  MONTHS,
  monthNumber,
  WEEKDAYS,
  weekdayOf,
} from './calendar.ts';
import { type Day, type Mention, spanOf } from './mention.ts';

export const MONTH = `(?<month>${MONTHS.join('|')}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b`;
const WEEKDAY = `(?:(?:${WEEKDAYS.join('|')}),? (?:the )?)?`;
const NTH = '(?:st|nd|rd|th)?';
const DAY = `(?<day>\\d{1,2})${NTH}`;
const THROUGH = '(?: ?[-–] ?| (?:to|till|until|through|and) (?:the )?)';
export const YEAR = '(?:(?:,? |, ?| of )(?<year>(?:1[5-9]|2[01])\\d\\d)\\b)?';

/** "3 March 2027", "3 to 5 March", "March 3rd", "March 3-5, 2027". */
const WRITTEN = [
  `(?<![a-z]-)\\b${WEEKDAY}${DAY}(?:${THROUGH}(?<last>\\d{1,2})${NTH})? ?(?:of )?${MONTH}${YEAR}`,
  `\\b${WEEKDAY}${MONTH}(?:\\. ?| )(?:the )?${DAY}\\b(?:${THROUGH}(?<last>\\d{1,2})${NTH}\\b(?! ?(?:[ap]m|:|${MONTHS.join('|')})))?${YEAR}`,
].map((source) => new RegExp(source, 'gid'));
const HAS_MONTH = new RegExp(MONTH, 'i');
const YEAR_FIRST = /\b(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?!\d)/g;
const YEAR_LAST = /\b(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})\b/g;
const NO_YEAR =
  /(?<=^|\b(?:on|to|for|by|from|until) )\d{1,2}\/\d{1,2}(?:\/\d\d)?(?![\d/]| (?:of|cup))/g;

/** A year beside one date holds for the others: "from 3 March to 5 April 2027". */
const STATED_YEAR = new RegExp(
  `(?<=\\b${MONTH}(?: \\d{1,2}${NTH})?,? |\\byear )(?:19|20)\\d\\d\\b|\\b20\\d\\d(?=,? (?:${MONTHS.join('|')}))`,
  'i',
);

/** A date without a year is taken to be ahead, unless it passed only this many days ago. */
const RECENT_DAYS = 90;

export function findDates(text: string, today: Day): Mention[] {
  if (!/\d/.test(text)) return [];
  const written = HAS_MONTH.test(text) ? WRITTEN.flatMap((it) => [...text.matchAll(it)]) : [];
  const statedYear = written.length > 0 ? STATED_YEAR.exec(text)?.[0] : undefined;
  return [
    ...Array.from(text.matchAll(YEAR_FIRST), (match): Mention => {
      const [, year = 0, month = 0, day = 0] = match.map(Number);
      return { kind: 'date', day: ifReal({ year, month, day }), ...spanOf(match) };
    }),
    ...Array.from(text.matchAll(YEAR_LAST), (match): Mention => {
      const [, a = 0, b = 0, year = 0] = match.map(Number);
      // 04/07 is April in one country and July in another, so only 25/12 and the like are read.
      const isClear = a > 12 || b > 12 || a === b;
      const day = ifReal({ year, month: Math.min(a, b), day: Math.max(a, b) });
      return { kind: 'date', day: isClear ? day : undefined, ...spanOf(match) };
    }),
    ...Array.from(text.matchAll(NO_YEAR), (match): Mention => ({ kind: 'date', ...spanOf(match) })),
    ...written.flatMap((match) => readWritten(match, today, statedYear)),
  ];
}

function readWritten(match: RegExpExecArray, today: Day, stated?: string): Mention[] {
  const { day, last, month = '', year = stated } = match.groups ?? {};
  const first = { year: Number(year), month: monthNumber(month), day: Number(day) };
  if (!year) first.year = likelyYear(first, today);
  const { start, end } = spanOf(match);
  const { day: dayAt, last: lastAt } = match.indices?.groups ?? {};
  // "Friday 12 March" names two days, when the 12th is a Thursday.
  const weekday = WEEKDAYS.findIndex((name) => match[0].toLowerCase().startsWith(name));
  const isOneDay = weekday < 0 || weekday === weekdayOf(first) || !!year;
  if (!dayAt || !lastAt)
    return [{ kind: 'date', day: isOneDay ? ifReal(first) : undefined, start, end }];

  // In "30 to 2 May" the first day belongs to a month that nobody named.
  const rises = Number(last) >= first.day;
  const firstEnd = dayAt[1] + (/^(?:st|nd|rd|th)/i.test(match.input.slice(dayAt[1])) ? 2 : 0);
  const [from, to] = rises ? [ifReal(first), ifReal({ ...first, day: Number(last) })] : [];
  return [
    { kind: 'date', day: from, start, end: firstEnd },
    { kind: 'date', day: to, start: lastAt[0], end },
  ];
}

function likelyYear(date: Day, today: Day): number {
  const earliest = addDays(today, -RECENT_DAYS);
  return earliest.year + (daysBetween(earliest, { ...date, year: earliest.year }) < 0 ? 1 : 0);
}

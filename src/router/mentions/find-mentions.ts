import type { Word } from '../text/words.ts';
import type { Span } from '../types.ts';
import { ifReal } from './calendar.ts';
import { findDates } from './dates.ts';
import { type Day, type Mention, spanOf } from './mention.ts';
import { findMonths } from './months.ts';
import { findNames } from './names.ts';
import { findNumbers } from './numbers.ts';
import {
  findCountedDates,
  findDaysOfMonth,
  findRelativeDates,
  RANGE_JOINER,
  withClosingWeekdays,
} from './relative-dates.ts';
import { findAddresses, findCodes, findFormulas, findJoinedNumbers, findQuoted } from './shapes.ts';
import { findTimes } from './times.ts';

const SAYS_TODAY = /\btoday(?:['’]s date)?(?: is|:) (?:\w+day,? )?(?:the )?/i;

/** Everything in a request that looks like a value, in the order it was written. */
export function findMentions(text: string, words: Word[], today: Day): Mention[] {
  const mentions = mentionsOn(today, text, words);
  // "Today is 25 April 2023" sets the clock for the rest of a request, and is itself no value.
  const stated = SAYS_TODAY.exec(text);
  const at = stated ? spanOf(stated).end : -1;
  const date = mentions.find(({ start, end }) => start <= at && at < end);
  if (!stated || date?.kind !== 'date' || !date.day) return mentions;
  return mentionsOn(date.day, text, words).filter(
    (it) => it.end <= stated.index || it.start >= date.end,
  );
}

function mentionsOn(today: Day, text: string, words: Word[]): Mention[] {
  const claimed = new Uint8Array(text.length);
  const isFree = ({ start, end }: Span): boolean => !claimed.subarray(start, end).includes(1);
  const claim = (found: Mention[]): Mention[] =>
    found.filter((mention) => isFree(mention) && claimed.fill(1, mention.start, mention.end));

  // The surer shapes claim their text first, so the 204 of LV-204 is never an amount.
  const addresses = claim(findAddresses(text));
  const dates = acrossNewYear(text, claim(findDates(text, today)));
  const daysOfMonth = findDaysOfMonth(text, today).filter(isFree);
  // In "next Wednesday, 4 March" the date says which Wednesday.
  const dateStarts = new Set(dates.map(({ start }) => start));
  const isSpelledOut = (end: number): boolean =>
    dateStarts.has(end + (/^,? \(?/.exec(text.slice(end, end + 3))?.[0].length ?? 0));
  const mentions = [
    ...addresses,
    ...dates,
    ...daysOfMonth,
    ...claim(findRelativeDates(text, today)).filter(({ end }) => !isSpelledOut(end)),
    ...claim(findMonths(text, today)),
    ...claim(findTimes(text)),
    ...claim(findCodes(text)),
    ...claim(findNumbers(text)),
  ];
  // These may hold other mentions: '2027-03-01' is quoted text, and a date too.
  const quoted = findQuoted(text);
  for (const { start, end } of quoted) claimed.fill(1, start, end);
  const isUnit = (word: Word): boolean => /[\d°]/.test(text[word.start - 1] ?? '');
  const names = findNames(text, words, (word) => !claimed[word.start] && !isUnit(word));
  const shapes = [findFormulas(text), findJoinedNumbers(text), findCountedDates(text, today)];
  const all = mentions.concat(quoted, names, ...shapes).sort((a, b) => a.start - b.start);
  return withTimesOfDay(text, withClosingWeekdays(text, all));
}

/** A range runs forwards: in "28 December to 3 January 2027" the December is that of 2026. */
function acrossNewYear(text: string, dates: Mention[]): Mention[] {
  const sorted = dates.map((date) => ({ ...date })).sort((a, b) => a.start - b.start);
  const hasYear = ({ start, end }: Span): boolean => /\d{4}/.test(text.slice(start, end));
  sorted.forEach((last, at) => {
    const first = sorted[at - 1];
    if (first?.kind !== 'date' || last.kind !== 'date' || !first.day || !last.day) return;
    if (!RANGE_JOINER.test(text.slice(first.end, last.start))) return;
    const turns = last.day.month < first.day.month ? 1 : 0;
    if (last.day.month === first.day.month && last.day.day < first.day.day && !hasYear(last)) {
      last.day = undefined; // More likely a slip than a range of almost a year.
    } else if (!hasYear(last)) last.day = ifReal({ ...last.day, year: first.day.year + turns });
    else if (!hasYear(first)) first.day = ifReal({ ...first.day, year: last.day.year - turns });
  });
  return sorted;
}

/** In "tomorrow at 3pm" the date learns its time, for a parameter that wants both. */
function withTimesOfDay(text: string, mentions: Mention[]): Mention[] {
  return mentions.flatMap((mention, at): Mention[] => {
    for (const other of [mentions[at + 1], mentions[at - 1]]) {
      if (mention.kind !== 'date' || other?.kind !== 'time') continue;
      const [first, last] = other.start < mention.start ? [other, mention] : [mention, other];
      if (/^(?:T|,? (?:at |on |from )?)$/.test(text.slice(first.end, last.start)))
        return [mention, { ...mention, time: other.time, start: first.start, end: last.end }];
    }
    return [mention];
  });
}

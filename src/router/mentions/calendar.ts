import type { Day } from './mention.ts';

export const MONTHS = `january february march april may june july august september october november
  december`.split(/\s+/);
export const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');

const DAY_IN_MS = 86_400_000;

export function dayOf(date: Date): Day {
  return { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
}

// The arithmetic is in UTC, where no day is shortened by daylight saving.
function toUtc({ year, month, day }: Day): Date {
  return new Date(Date.UTC(year, month - 1, day));
}

export function addDays(from: Day, days: number): Day {
  const date = toUtc({ ...from, day: from.day + days });
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function daysBetween(from: Day, to: Day): number {
  return (toUtc(to).getTime() - toUtc(from).getTime()) / DAY_IN_MS;
}

/** 0 is Monday. */
export function weekdayOf(day: Day): number {
  return (toUtc(day).getUTCDay() + 6) % 7;
}

export function ifReal(day: Day): Day | undefined {
  const normal = addDays(day, 0);
  return normal.month === day.month && normal.day === day.day ? day : undefined;
}

export function wholeMonth(year: number, month: number): { first: Day; last: Day } {
  return {
    first: addDays({ year, month, day: 1 }, 0),
    last: addDays({ year, month: month + 1, day: 1 }, -1),
  };
}

export function monthNumber(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3).toLowerCase())) + 1;
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

import { monthNumber, wholeMonth } from './calendar.ts';
import { MONTH, YEAR } from './dates.ts';
import { type Day, type Mention, spanOf } from './mention.ts';

const NAMED = new RegExp(`\\b${MONTH}${YEAR}`, 'gi');
const IN_DIGITS = /\b((?:19|20)\d\d)-(0[1-9]|1[0-2])\b/g;
const BEFORE_A_MONTH = /\b(?:in|for|of|since|my|last|next) $/i;

/** Months without a day: "March", "March 2027", "2027-03". */
export function findMonths(text: string, today: Day): Mention[] {
  const months: Mention[] = [];
  for (const match of text.matchAll(NAMED)) {
    const { month: name = '', year } = match.groups ?? {};
    const before = text.slice(Math.max(0, match.index - 8), match.index);
    // "May I", and Jan from accounts: a short name needs a sign that it is a month.
    if (name.length <= 3 && !year && text.trim() !== name && !BEFORE_A_MONTH.test(before)) continue;
    const month = monthNumber(name);
    const days = wholeMonth(year ? Number(year) : impliedYear(month, before, today), month);
    months.push({ kind: 'month', ...days, ...spanOf(match) });
  }
  for (const match of text.matchAll(IN_DIGITS)) {
    const days = wholeMonth(Number(match[1]), Number(match[2]));
    months.push({ kind: 'month', ...days, ...spanOf(match) });
  }
  return months;
}

function impliedYear(month: number, before: string, today: Day): number {
  if (/\blast $/i.test(before) && month >= today.month) return today.year - 1;
  if (/\bnext $/i.test(before) && month <= today.month) return today.year + 1;
  return today.year;
}

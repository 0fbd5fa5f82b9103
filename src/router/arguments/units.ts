// The router converts nothing, so "2 hours" is no value for a parameter that counts minutes.
import type { Span } from '../types.ts';

/** Each family measures one thing. A unit is its spellings, with the plurals' s left off. */
const FAMILIES = [
  'millisecond ms, second sec, minute min, hour hr, day, week, month, year',
  'celsius centigrade c, fahrenheit f, kelvin',
  'dollar buck usd $, euro eur €, rupee inr rs ₹, gbp £, yen jpy ¥, cent, paise paisa',
  'millimeter millimetre mm, centimeter centimetre cm, meter metre, kilometer kilometre km, inch inche, foot feet ft, mile',
  'milligram mg, gram, kilogram kilo kg, pound lb, ounce oz',
];

export interface Unit {
  family: number;
  name: string;
}

const UNITS = new Map(
  FAMILIES.flatMap((units, family) =>
    units.split(', ').flatMap((unit) => {
      const spellings = unit.split(' ');
      return spellings.map((spelling): [string, Unit] => [spelling, { family, name: unit }]);
    }),
  ),
);

const SYMBOL_OR_WORD = /[$€£₹¥]|[A-Z]?[a-z]+|[A-Z]+/g;
const BEFORE_THE_DIGITS = /^-?([$€£₹¥]|[a-z]+(?=\.? ?\d))/i;
const AFTER_THE_DIGITS = /^[ -]?(?:(?:°|degrees?) ?)?([a-z]+)/i;
const LARGER_PART = /\d ?([a-z]+) (?:and )?$/i;

export function unitSpelled(word = ''): Unit | undefined {
  const lower = word.toLowerCase();
  return UNITS.get(lower) ?? UNITS.get(lower.replace(/s$/, ''));
}

/** The units that a parameter's name and description speak of. */
export function unitsIn(text: string): Unit[] {
  // In a name, "min" is nearly always a minimum.
  const words = text.match(SYMBOL_OR_WORD)?.filter((word) => word !== 'min') ?? [];
  return words.flatMap((word) => unitSpelled(word) ?? []);
}

/** Whether a number is written in one unit, and a parameter names only others of that family. */
export function isInAnotherUnit(text: string, { start, end }: Span, wanted: Unit[]): boolean {
  if (wanted.length === 0) return false;
  const written =
    unitSpelled(BEFORE_THE_DIGITS.exec(text.slice(start, end))?.[1]) ??
    unitSpelled(AFTER_THE_DIGITS.exec(text.slice(end, end + 24))?.[1]);
  // In "1 hour 30 minutes", the 30 is only a part of the length.
  const larger = unitSpelled(LARGER_PART.exec(text.slice(Math.max(0, start - 24), start))?.[1]);
  if (larger && larger.family === written?.family && larger.name !== written.name) return true;
  const rivals = wanted.filter(({ family }) => family === written?.family);
  return rivals.length > 0 && !rivals.some(({ name }) => name === written?.name);
}

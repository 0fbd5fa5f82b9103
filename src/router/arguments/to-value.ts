import { MONTHS, twoDigits } from '../mentions/calendar.ts';
import type { Day } from '../mentions/mention.ts';
import type { Placed } from '../reading.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Value } from '../types.ts';
import { allows } from './allows.ts';

const LAYOUT = /\b(?:yyyy\Wmm\Wdd|mm\Wdd\Wyyyy|dd\Wmm\Wyyyy)(?:[ T]hh:mm(?::ss)?)?/i;
const WANTS_FRACTION = /\bdecimal\b|\bfraction\b|\b0(?:\.0)? (?:and|to) 1(?:\.0)?\b|\b0\.\d/i;

/** A mention in the form that a parameter takes, or undefined if it cannot be that parameter. */
export function toValue(mention: Placed, parameter: Parameter): Value | undefined {
  let value: Value | undefined = mention.written;
  if (mention.kind === 'number') value = fromNumber(mention, parameter);
  if (mention.kind === 'month' || mention.kind === 'period') value = fromPeriod(mention, parameter);
  if (mention.kind === 'date') value = fromDate(mention, parameter);
  if (mention.kind === 'time' && takesClock(parameter)) value = mention.time;
  return value !== undefined && allows(parameter.schema, value) ? value : undefined;
}

function isNumeric({ schema }: Parameter): boolean {
  return schema.type === 'number' || schema.type === 'integer';
}

function fromNumber(mention: Placed & { kind: 'number' }, parameter: Parameter): Value | undefined {
  const { number, unit, written } = mention;
  const { kind, schema } = parameter;
  if (kind === 'choice') return schema.enum?.find((member) => String(member) === String(number));
  if (kind === 'year' && !/^[12]?\d{3}$/.test(written)) return undefined;
  // As a string, an id keeps its leading zeros.
  if (!isNumeric(parameter) && (schema.type || kind === 'id'))
    return /\d/.test(written) ? written : undefined;
  const asFraction = unit === 'percent' && takesFraction(parameter);
  return asFraction ? Number((number / 100).toPrecision(15)) : number;
}

/** 8% is 0.08 to a rate, and to whatever says that it takes a fraction. To the rest it is 8. */
function takesFraction({ name, description, schema }: Parameter): boolean {
  if (schema.type === 'integer') return false;
  if (schema.maximum !== undefined) return schema.maximum === 1;
  if (WANTS_FRACTION.test(description)) return true;
  return /rate|probability/i.test(name) && !/percent|%/i.test(`${name} ${description}`);
}

function fromPeriod(
  { first, last, written }: Placed & { kind: 'month' | 'period' },
  parameter: Parameter,
): Value | undefined {
  const { kind, schema, side, description } = parameter;
  if (kind === 'choice') {
    return schema.enum?.find((member) => String(member).toLowerCase() === MONTHS[first.month - 1]);
  }
  if (kind === 'year') {
    const year = /\d{4}/.exec(written)?.[0];
    return year && isNumeric(parameter) ? Number(year) : year;
  }
  if (kind === 'month') {
    if (isNumeric(parameter)) return first.month;
    const inDigits =
      /yyyy|\d{4}-\d\d/i.test(description) || schema.pattern || /month/i.test(written);
    return inDigits ? `${first.year}-${twoDigits(first.month)}` : written;
  }
  // A week is not one date, but it has a first day and a last.
  return side && formatDate(side === 'start' ? first : last, undefined, parameter);
}

function fromDate(mention: Placed & { kind: 'date' }, parameter: Parameter): Value | undefined {
  const { day, time, written } = mention;
  if (day) return formatDate(day, time, parameter);
  // Is 04/07/2026 day first or month first? A parameter laid out the same way can have it as it is.
  const [, a = 0, b = 0] = /^(\d\d)\W(\d\d)\W\d{4}$/.exec(written)?.map(Number) ?? [];
  const isAmbiguous = a >= 1 && a <= 12 && b >= 1 && b <= 12;
  return isAmbiguous && /(?:mm.dd|dd.mm).yyyy/i.test(parameter.description) ? written : undefined;
}

function takesClock({ schema, description }: Parameter): boolean {
  const saysSo = /hh:mm|24.hour/i.test(description) && !/am\/pm/i.test(description);
  return saysSo || !!schema.pattern || !!schema.format;
}

/** Midnight is never put in for a time that nobody gave. */
function formatDate(date: Day, time: string | undefined, parameter: Parameter): string | undefined {
  const { year, month, day } = date;
  if (parameter.schema.format === 'date-time') {
    const [hour, minute] = time?.split(':').map(Number) ?? [];
    const moment = new Date(year, month - 1, day, hour ?? Number.NaN, minute);
    return Number.isNaN(moment.getTime()) ? undefined : moment.toISOString();
  }
  const stated =
    parameter.schema.format === 'date' ? undefined : LAYOUT.exec(parameter.description);
  const layout = stated?.[0].toUpperCase() ?? 'YYYY-MM-DD';
  if (layout.includes('HH') !== (time !== undefined)) return undefined;
  return layout
    .replace('HH:MM', time ?? '')
    .replace('SS', '00')
    .replace('YYYY', String(year))
    .replace('MM', twoDigits(month))
    .replace('DD', twoDigits(day));
}

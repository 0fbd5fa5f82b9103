// Text that has the shape of a value, where the words around it say that it is not this one.
import { isAboutTime } from '../mentions/mention.ts';
import type { Placed, Reading } from '../reading.ts';
import { wordSet } from '../text/word-set.ts';
import { wordIndexAt } from '../text/words.ts';
import type { Tool } from '../tools/catalogue.ts';
import type { Parameter } from '../tools/parameters.ts';
import { textBefore } from './context.ts';
import { isInAnotherUnit } from './units.ts';

const ON_THE_WAY = wordSet('via with by');
const SHIFTS = /\b(?:up|down|raise|lower|increase|decrease|reduce)\b.* by $/i;
const TAKES_A_SHIFT = /by|delta|step|change|amount|offset|percent|rate|crease|crement|adjust/i;
const RECEIVES = /^(?:to|b?cc|recipients?)(?![a-z])/;

/** Whether a mention cannot be this parameter's value, though it may be another's. */
export function isRuledOut(
  reading: Reading,
  mention: Placed,
  parameter: Parameter,
  tool: Tool,
): boolean {
  const { text } = reading;
  switch (mention.kind) {
    case 'number':
      return (
        isInAnotherUnit(text, mention, parameter.units) ||
        isOddMinutes(text, mention, tool) ||
        isHourOfDay(reading, mention, parameter) ||
        isOldValue(mention, parameter, tool) ||
        isDifference(text, mention, parameter, tool)
      );
    case 'date':
      // "A week from tomorrow" starts tomorrow, but as a single day it is not tomorrow.
      return (
        !parameter.side &&
        /\b(?:day|week)s? (?:from|after|before) $/i.test(textBefore(text, mention))
      );
    case 'email':
      return mention.context.lead === 'from' && RECEIVES.test(parameter.name);
    case 'name':
      return isNoEndOfJourney(mention, parameter);
    default:
      return false;
  }
}

/** The 30 of "1 hour 30 minutes", when nothing takes the hour. */
function isOddMinutes(text: string, mention: Placed, { parameters }: Tool): boolean {
  return (
    /\b(?:hour|hr)s? (?:and )?$/i.test(textBefore(text, mention)) &&
    /^ ?min/i.test(text.slice(mention.end, mention.end + 4)) &&
    !parameters.some(({ name }) => /hour/i.test(name))
  );
}

/** "A table at 8" is not for eight. A function's value "at 8" goes to a parameter that says "at". */
function isHourOfDay({ words, partOf }: Reading, mention: Placed, parameter: Parameter): boolean {
  if (mention.context.lead !== 'at' || !/^(?:[1-9]|1[0-2])$/.test(mention.written)) return false;
  const next = wordIndexAt(words, mention.end);
  const standsAlone = next === words.length || isAboutTime(partOf[next]);
  return standsAlone && !/\bat\b|hour|time/i.test(`${parameter.name} ${parameter.description}`);
}

/** In "from 3 to 5", a tool that takes one number is to have the 5. */
function isOldValue({ context }: Placed, parameter: Parameter, { parameters }: Tool): boolean {
  return (
    context.lead === 'from' &&
    context.opensRange &&
    !parameter.side &&
    !parameter.list &&
    parameters.every((other) => other === parameter || other.schema.type !== parameter.schema.type)
  );
}

/** "Up by 2" is not a level of 2, so it suits only a tool that speaks of shifting something. */
function isDifference(text: string, mention: Placed, parameter: Parameter, tool: Tool): boolean {
  return (
    SHIFTS.test(textBefore(text, mention)) &&
    !TAKES_A_SHIFT.test(`${tool.name} ${parameter.name} ${parameter.description}`)
  );
}

/** "Via Zurich", "with Ryanair" and "for Anna" do not say where a journey begins. */
function isNoEndOfJourney({ context }: Placed, { kind, side }: Parameter): boolean {
  if (kind !== 'place' || !side || context.side) return false;
  return ON_THE_WAY.has(context.lead) || (side === 'start' && context.lead === 'for');
}

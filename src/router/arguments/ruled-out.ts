// Text that has the shape of a value, where the words around it say that it is not this one.
import { isAboutTime } from '../mentions/mention.ts';
import type { Placed, Reading } from '../reading.ts';
import { wordSet } from '../text/word-set.ts';
import { wordIndexAt } from '../text/words.ts';
import type { Tool } from '../tools/catalogue.ts';
import type { Parameter } from '../tools/parameters.ts';
import { type Context, textBefore } from './context.ts';
import { isInAnotherUnit } from './units.ts';

const ON_THE_WAY = wordSet('via with by');
const RECEIVES = /^(?:to|b?cc|recipients?|receiver|payee|assignee)(?![a-z])/;
const COUNTS_FROM = /\b(?:day|week)s? (?:from|after|before) $/i;
const NOT_TO = wordSet('from via using through by in at on');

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
        isHourOfDay(reading, mention, parameter) ||
        isOldValue(mention.context, parameter, tool)
      );
    case 'date':
      // "A week from tomorrow" starts tomorrow, but as a single day it is not tomorrow.
      return parameter.side !== 'start' && COUNTS_FROM.test(textBefore(text, mention));
    case 'email':
    case 'name':
      return (
        (NOT_TO.has(mention.context.lead) &&
          RECEIVES.test(parameter.name) &&
          parameter.kind !== 'place' &&
          (mention.kind === 'email' || parameter.name !== 'to')) ||
        isNoEndOfJourney(mention, parameter)
      );
    default:
      return false;
  }
}

/** "A table at 8" is not for eight. A function's value "at 8" goes to a parameter that says "at". */
function isHourOfDay({ words, partOf }: Reading, mention: Placed, parameter: Parameter): boolean {
  if (mention.context.lead !== 'at' || !/^(?:[1-9]|1[0-2])$/.test(mention.written)) return false;
  const next = wordIndexAt(words, mention.end);
  const standsAlone = next === words.length || isAboutTime(partOf[next]);
  return standsAlone && !/\bat\b|hour|time/i.test(`${parameter.name} ${parameter.description}`);
}

/** In "from 3 to 5", a tool that takes one such value is to have the 5. */
export function isOldValue(context: Context, parameter: Parameter, { parameters }: Tool): boolean {
  const isAlone = parameters.every((other) => other === parameter || other.kind !== parameter.kind);
  return (
    context.lead === 'from' &&
    context.opensRange &&
    parameter.side !== 'start' &&
    !parameter.list &&
    isAlone
  );
}

/** "Via Zurich", "with Ryanair" and "for Anna" do not say where a journey begins. */
function isNoEndOfJourney({ context }: Placed, { kind, side }: Parameter): boolean {
  if (kind !== 'place' || !side || context.side) return false;
  return ON_THE_WAY.has(context.lead) || (side === 'start' && context.lead === 'for');
}

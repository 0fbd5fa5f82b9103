// Text that has the shape of a value, where the words around it say that it is not this one.
import type { Placed } from '../reading.ts';
import type { Parameter } from '../tools/parameters.ts';
import { type Context, textBefore } from './context.ts';
import { isInAnotherUnit } from './units.ts';

const RECEIVES = /^(?:to|b?cc|recipients?|receiver|payee|assignee)(?![a-z])/;
const COUNTS_FROM = /\b(?:day|week)s? (?:from|after|before) $/i;

/** Whether a mention cannot be this parameter's value, though it may be another's. */
export function isRuledOut(text: string, mention: Placed, parameter: Parameter): boolean {
  const { kind, context } = mention;
  const { name, description, side, units } = parameter;
  if (kind === 'number') {
    // "A table at 8" is not for eight. A function's value "at 8" goes to a parameter that says "at".
    const isHour =
      context.lead === 'at' && !context.next && /^(?:\d|1[0-2])$/.test(mention.written);
    if (isHour && !/\bat\b|hour|time/i.test(`${name} ${description}`)) return true;
    return isInAnotherUnit(text, mention, units) || isOldValue(context, parameter);
  }
  // "A week from tomorrow" starts tomorrow, but as a single day it is not tomorrow.
  if (kind === 'date') return side !== 'start' && COUNTS_FROM.test(textBefore(text, mention));
  if (kind !== 'name' && kind !== 'email') return false;
  // "Via PayPal" is not who gets the money, and "with Ryanair" is no end of a journey.
  if (parameter.kind !== 'place' && (kind === 'email' || name !== 'to'))
    return RECEIVES.test(name) && /^(?:from|via|using|through|by|in|at|on)$/.test(context.lead);
  const isAside =
    /^(?:via|with|by)$/.test(context.lead) || (side === 'start' && context.lead === 'for');
  return !!side && !context.side && isAside;
}

/** In "from 3 to 5", a tool that takes one such value is to have the 5. */
export function isOldValue({ lead, opensRange }: Context, parameter: Parameter): boolean {
  const { name, kind, side, list, tool } = parameter;
  if (lead !== 'from' || !opensRange || side === 'start' || list) return false;
  return tool.parameters.every((other) => other.name === name || other.kind !== kind);
}

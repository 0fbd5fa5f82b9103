import type { Placed } from '../reading.ts';
import { wordSet } from '../text/word-set.ts';
import { stemsOf } from '../text/words.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Context } from './context.ts';
import { unitSpelled } from './units.ts';
import { BINDING, SUITS } from './weights.ts';

const MONEY = stemsOf(`amount price cost budget money dollars rupees fee salary payment principal
  investment currency total bill balance value`);
const PERCENT = stemsOf('percent percentage rate probability discount interest yield tip value');
const MAKER = /artist|author|direct|singer|creator|owner/i;

export const IN_A_PLACE = wordSet('in at near');
export const TOWARDS_A_PLACE = wordSet('around from to for of');
const BEFORE_LOWER_CASE_PLACE = wordSet('in at near from to into is');
const BEFORE_A_NAME = wordSet('named called titled');
const BEFORE_A_TOPIC = wordSet('about on regarding');
const BEFORE_A_YEAR = wordSet('in since from until year');

/** How likely it is that a mention is the value of a parameter. */
export function fitScore(parameter: Parameter, mention: Placed): number {
  const { kind, context } = mention;
  if (kind === 'phrase' && !mayBePhrase(parameter, context)) return -Infinity;
  // `*.ts` is a pattern, and so no one thing's id or path.
  if (parameter.kind === 'id' && kind === 'code' && mention.written.includes('*')) return -Infinity;
  const score = (SUITS[parameter.kind][kind] ?? -Infinity) + cueScore(parameter, context);
  if (kind === 'number') return score + unitScore(parameter, mention);
  // In `play "Hey Jude"`, the quoted text is the first thing that the tool takes.
  const { parameters, verbs } = parameter.tool;
  if (kind === 'quoted' && parameter === parameters[0])
    return score + (verbs.has(stemsOf(context.lead)[0] ?? '') ? BINDING.modifier : 0);
  if (kind !== 'name' && kind !== 'phrase') return score;
  return score + (parameter.kind === 'place' ? placeScore : grammarScore)(parameter, mention);
}

/** Lower-case words are the least sure of values, so they are read only where they are needed. */
function mayBePhrase({ kind, side, required }: Parameter, { lead }: Context): boolean {
  return kind === 'place' || side ? BEFORE_LOWER_CASE_PLACE.has(lead) : required;
}

/** How strongly the words around a value point at a parameter. */
export function cueScore(parameter: Parameter, { cues, side }: Context): number {
  let named = 0;
  let described = 0;
  for (const { stem, weight } of cues) {
    // The "assign" of "Assign TK-1" does not point to the assignee.
    if (parameter.kind === 'name' && parameter.tool.verbs.has(stem)) continue;
    if (parameter.nameStems.some((own) => isSameWord(own, stem))) named += weight;
    else if (parameter.descriptionStems.has(stem)) described += weight;
  }
  const score =
    (BINDING.nameNearby * named) / Math.sqrt(parameter.nameStems.length) +
    BINDING.descriptionNearby * Math.min(described, BINDING.mostDescriptionCues);
  if (!parameter.side) return score;
  // With nothing to say which end of a range a value is, it is the start.
  if (!side) return parameter.side === 'start' ? score + BINDING.startFirst : score;
  return score + (parameter.side === side ? BINDING.sameSide : -BINDING.otherSide);
}

/** Names of parameters are often cut short: `temp`, `max`, `lat`. */
function isSameWord(own: string, stem: string): boolean {
  if (own.length < 3 || stem.length < 3) return own === stem;
  return stem.startsWith(own) || own.startsWith(stem);
}

function placeScore(parameter: Parameter, { kind, context }: Placed): number {
  // "In Bangkok" does not say whether it is the optional province or the optional district.
  if (!parameter.required && hasOtherPlace(parameter)) return 0;
  // In "at the Ritz in Paris" it is "in" that leads to the place.
  if (context.lead === 'at') return BINDING.towardsPlace;
  if (IN_A_PLACE.has(context.lead)) return BINDING.inPlace;
  return kind === 'name' && TOWARDS_A_PLACE.has(context.lead) ? BINDING.towardsPlace : 0;
}

/** What the small words say: "in" leads to a place, "by" to a maker, "about" to a topic. */
function grammarScore(parameter: Parameter, { kind, context }: Placed): number {
  const { lead, next } = context;
  if (kind === 'name' && IN_A_PLACE.has(lead) && hasOtherPlace(parameter)) return -BINDING.inPlace;
  if (lead === 'by' && MAKER.test(parameter.name)) return BINDING.preposition;
  if (BEFORE_A_NAME.has(lead)) return parameter.kind === 'name' ? BINDING.preposition : 0;
  if (BEFORE_A_TOPIC.has(lead) && parameter.kind === 'text') return BINDING.preposition;
  // In "rock concerts" the word before the tool's own noun narrows it down.
  if (kind === 'phrase' && parameter.tool.terms.get(next)?.inName) return BINDING.modifier;
  return lead === 'of' || lead === 'for' ? BINDING.object : 0;
}

function hasOtherPlace({ name, tool }: Parameter): boolean {
  return tool.parameters.some((other) => other.kind === 'place' && other.name !== name);
}

function unitScore(parameter: Parameter, mention: Placed & { kind: 'number' }): number {
  const { unit, written, context } = mention;
  if (parameter.kind === 'id') return /^\d+$/.test(written) ? 0 : -Infinity;
  const { name } = unitSpelled(context.next) ?? {};
  if (!unit && parameter.units.some((own) => own.name === name)) return BINDING.sameUnit;
  if (unit === 'money') return agreement(parameter, MONEY);
  if (unit === 'percent') return agreement(parameter, PERCENT);
  const isYear = BEFORE_A_YEAR.has(context.lead) && /^(?:19|20)\d\d$/.test(written);
  return isYear && parameter.kind !== 'year' ? agreement(parameter, ['year']) : 0;
}

function agreement({ nameStems, descriptionStems }: Parameter, unitStems: string[]): number {
  const agrees = unitStems.some((stem) => nameStems.includes(stem) || descriptionStems.has(stem));
  return agrees ? BINDING.sameUnit : -BINDING.otherUnit;
}

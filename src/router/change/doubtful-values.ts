import type { Candidate } from '../arguments/bind.ts';
import { textBefore } from '../arguments/context.ts';
import { knownCandidates } from '../arguments/known-values.ts';
import { isOldValue } from '../arguments/ruled-out.ts';
import { unitSpelled } from '../arguments/units.ts';
import { SUITS } from '../arguments/weights.ts';
import { isAboutTime } from '../mentions/mention.ts';
import type { Placed, Reading } from '../reading.ts';
import { wordSet } from '../text/word-set.ts';
import { overlaps, splitWords, stemsOf, wordIndexAt } from '../text/words.ts';
import type { Tool } from '../tools/catalogue.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Span } from '../types.ts';
import { COURTESY } from './clauses.ts';
import { CONDITIONS, HEDGES } from './unread-words.ts';

/** Something that looks like a value and was not used, and the parameter that it could be for. */
type Spare = Span & { parameter?: Parameter };

const NO_NAME = wordSet(`
  nobody noone none nothing nowhere neither whoever whatever wherever whichever anywhere somewhere
  everybody never nah nope abort stop cancel quit exit skip pass forget undo unknown dunno idk nvm
  um uh er oops pardon huh changed bye goodbye
`);
const TAKES_A_LENGTH = /duration|length|time|period|delay|interval|age\b/i;
const TAKES_A_SHIFT =
  /\bby\b|delta|step|change|offset|crease|crement|adjust|extend|raise|lower|^top/i;

export function findSpares(reading: Reading, tool: Tool, values: Candidate[]): Spare[] {
  const written = ({ start, end }: Span): string => reading.text.slice(start, end).toLowerCase();
  const members = tool.parameters
    .filter(({ kind, isFlag }) => kind === 'choice' && !isFlag)
    .flatMap((parameter) => knownCandidates(reading, parameter))
    .filter((member) => !values.some((value) => overlaps(value, member)))
    .filter((member) => stemsOf(written(member)).some((stem) => !tool.terms.get(stem)?.inName));
  const unused = reading.mentions
    .filter((mention) => !isExplained(mention, reading, tool, values))
    .map((mention) => ({ ...mention, parameter: takerOf(mention, tool, values) }));
  const used = new Set(values.map(written));
  return [...unused, ...members].filter((spare) => !used.has(written(spare)));
}

function isExplained(mention: Placed, reading: Reading, tool: Tool, values: Candidate[]): boolean {
  const { words } = reading;
  const inside = words.slice(wordIndexAt(words, mention.start), wordIndexAt(words, mention.end));
  const left = inside.filter((word) => !values.some((value) => overlaps(value, word)));
  // "Tomorrow at 3pm" may have been used in two parts, and the "API" of "my API key" is the tool's.
  const unknown = left.filter(({ stem, plain }) => !tool.terms.has(stem) && !unitSpelled(plain));
  const isKnown = unknown.every(({ plain }) => plain === 'at' || plain === 'on');
  if (isKnown && (mention.kind === 'name' || left.length < inside.length)) return true;
  if (/^today$/i.test(mention.written)) return !tool.parameters.some(({ kind }) => kind === 'date');
  const next = values.find(({ start }) => start > mention.end);
  if (next?.source !== mention.kind || !isOldValue(mention.context, next.parameter)) return false;
  return !isAboutTime(mention) || next.parameter.side === 'end';
}

/** An empty parameter for a date or a time, or else the one that has a value of the same sort. */
function takerOf(mention: Placed, tool: Tool, values: Candidate[]): Parameter | undefined {
  const alike = values.filter(({ source }) => source === mention.kind);
  const rival = alike.findLast(({ start }) => start < mention.start) ?? alike[0];
  const suited = tool.parameters.filter(({ kind }) => (SUITS[kind][mention.kind] ?? 0) > 1);
  const empty = suited.find((each) => !values.some(({ parameter }) => parameter === each));
  return isAboutTime(mention) ? (empty ?? rival?.parameter ?? suited[0]) : rival?.parameter;
}

/** Whether the text around a value shows that only a part of it was read, or that it is none. */
export function isMisread(value: Candidate, reading: Reading): boolean {
  const { text, mentions } = reading;
  const written = text.slice(value.start, value.end);
  if (/^['’]s\b/.test(text.slice(value.end, value.end + 3))) return true;
  const { wording } = value.parameter.tool;
  // A tool that sends "to" someone, or sets a "new" value, has no use for what follows "from".
  const isOnward = wording.has('to') || /^new/i.test(value.parameter.description);
  const isSender = isOnward && !wording.has('from') && !value.parameter.side;
  if (value.source === 'name' || value.source === 'phrase')
    return isNoName(written) || (isSender && /\bfrom $/i.test(textBefore(text, value)));
  const mention = mentions.find(({ start, end }) => start === value.start && end === value.end);
  if (mention?.kind === 'number' && value.parameter.kind === 'number')
    return isOtherQuantity(mention, value.parameter, reading);
  if (mention?.kind === 'time' && mention.context.lead === 'by') return true;
  // Nobody means 03:30 by "3:30", and "8:30 tonight" is not in the morning.
  if (!isAboutTime(mention) || value.value === written || /m\b|in the/i.test(written)) return false;
  const hour = Number(/(?<![\d:])([1-9]|1[01]):\d\d/.exec(written)?.[1]);
  return hour < 7 || (hour < 12 && /night|evening|afternoon/i.test(text));
}

export function isNoName(written: string): boolean {
  const lists = [NO_NAME, HEDGES, CONDITIONS];
  const words = splitWords(written.replace(COURTESY, ''));
  return words.length === 0 || words.some(({ plain }) => lists.some((list) => list.has(plain)));
}

/** "The 3 tickets", "2 grand", "20%" and "up by 2" are no amounts in dollars. */
function isOtherQuantity(number: Placed, parameter: Parameter, reading: Reading): boolean {
  const { text, words, partOf } = reading;
  const { name, description, units, nameStems, descriptionStems, tool } = parameter;
  const isMeasure = units.length > 0 || /amount|price|cost|sum\b/i.test(name);
  const { lead } = number.context;
  const isShift = /^(?:by|up|down|plus|extra)$/.test(lead);
  if (isShift && !TAKES_A_SHIFT.test(`${tool.name} ${name} ${description}`)) return true;
  // 1.500 is fifteen hundred in half of Europe, and "ten fifty" is not sixty.
  if (/(?<!hundred|thousand|and) \w+ty\b/i.test(number.written)) return true;
  if (isMeasure && /^\D*[1-9]\d{0,2}\.\d{3}$/.test(number.written)) return true;
  if (/amount/i.test(name) && number.written.startsWith('-')) return true;
  const sign = number.kind === 'number' && number.unit;
  if (sign === 'percent') return isMeasure && !/percent|%/i.test(name + description);
  if ((sign || /amount/i.test(name)) && /\bup to $/i.test(textBefore(text, number))) return true;
  if (sign && !isMeasure && parameter.schema.type === 'integer') return true;
  if (/\d(?:st|nd|rd|th)$/i.test(number.written)) return isMeasure;
  const at = wordIndexAt(words, number.end);
  const next = words[at];
  const unit = unitSpelled(next?.plain);
  if (/^(?:up|down)$/.test(next?.plain ?? '') || (unit && lead === 'in')) return true;
  if (!next?.meaningful || partOf[at] || next.start > number.end + 1) return false;
  if (nameStems.includes(next.stem) || descriptionStems.has(next.stem)) return false;
  if (sign && tool.terms.has(next.stem)) return false;
  if (!unit) return isMeasure && next.stem !== 'degre' && next.plain.replace(COURTESY, '') !== '';
  if (units.length > 0) return !units.some((own) => own.name === unit.name);
  return unit.family === 0 ? !TAKES_A_LENGTH.test(name) : /^(?:cent|pais)/.test(unit.name);
}

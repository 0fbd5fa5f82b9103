import { allows } from './arguments/allows.ts';
import { type Candidate, chooseValues } from './arguments/bind.ts';
import { findCandidates } from './arguments/candidates.ts';
import { isNoName } from './change/doubtful-values.ts';
import { isChange, isPlainReply } from './change/review.ts';
import { refusal, toEvidence, withCall } from './decision.ts';
import type { Day } from './mentions/mention.ts';
import { type Reading, readRequest } from './reading.ts';
import { STOP_WORDS, VAGUE } from './text/stop-words.ts';
import { singleSpaced } from './text/tidy.ts';
import { isChangingVerb } from './text/verbs.ts';
import { splitWords } from './text/words.ts';
import type { Tool } from './tools/catalogue.ts';
import type { Parameter } from './tools/parameters.ts';
import type { Decision, Value } from './types.ts';

/** The question says what the reply is about, which counts as a cue beside the value would. */
const ASKED_FOR = 1.2;
const LONGEST_BARE_ANSWER = 5;
const YES =
  /^(?:(?:y|yes|yeah|yep|sure|ok|okay|true|correct|confirm|do it|go ahead|please|thanks)\b[ ,.!]*){1,4}$/i;
const NO = /^(?:n|no|nope|false|cancel|stop|don['’]?t|never ?mind|forget it)\b(?! idea)/i;
const NO_ANSWER =
  /^(?:actually,? )?(?:no|don['’]?t|yes|ok(?:ay)?|cancel|stop|wait|skip|what|why|help|no thanks|forget it|never ?mind)\W*$/i;
/** Such a reply is about something else, whatever values it holds. */
const SIDESTEPS =
  /^(?:(?:what|which|who|why|how)\b[^?]*\?\s*$|(?:actually,? no|no,? wait|wait|hold on|i (?:don['’]?t|do not) know)\b)/i;
const INSIDE_A_NAME = /^(?:an?|the|my|our|of|and|will|may)$/;
const BARE_WEEKDAY = /^(?:(?:to|until|till|on) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day\W*$/i;

/** Adds the values in a reply to an `ask`. The reply may give more than the one it was asked for. */
export function answerAsk(decision: Decision, reply: string, tool: Tool, today: Day): Decision {
  const { missing, request, evidence } = decision;
  if (missing.length === 0) return settleDoubt(decision, reply, tool);
  const open = tool.parameters
    .filter(({ name }) => !evidence.values.some(({ parameter }) => parameter === name))
    .map((parameter) => ({ ...parameter, required: missing.includes(parameter.name) }));
  const asked = open.find(({ name }) => name === missing[0]);
  const tidy = singleSpaced(reply);
  const closesRange = asked?.side === 'end' && BARE_WEEKDAY.test(tidy.text.trim());
  const reading = readRequest(tidy, (closesRange && startOfRange(decision, tool)) || today);

  const candidates = findCandidates(reading, tool, open).map((own) => favour(asked, own));
  const { values: chosen, seconds } = chooseValues(candidates);
  const hasValue = chosen.some(({ source }) => !asked || !takesProse(asked) || source === 'quoted');
  const bare = asked && !hasValue && wholeReply(reading, asked);
  // "No, don't cancel LV-204" has an id in it, and is no answer.
  const forbids = reading.negations.some(({ action }) => isChangingVerb(action));
  const backsOut = forbids || SIDESTEPS.test(tidy.text.trim());
  const values = bare ? [bare] : backsOut ? [] : chosen;
  const given = ` ${evidence.values.map(({ text }) => text).join(' ')} `;
  const isClear = bare ? !backsOut : isPlainReply(reading, values, given);
  const isStrict = isChange(tool, readRequest(singleSpaced(request), today));
  const lacks = `The reply has no value for "${missing[0]}"`;
  if (values.length === 0) return { ...decision, reason: `${lacks}.` };
  const isTorn = !bare && seconds.length > 0;
  if (isTorn || (isStrict && !isClear))
    return { ...decision, reason: `${lacks} that is clearly meant.` };

  const added = values.map((value) => toEvidence(value, tidy, request.length + 1));
  const left = open.filter((it) => it.required && !values.some((value) => value.parameter === it));
  const answered = { ...decision, request: `${request}\n${reply}` };
  const reopened = new Map(left.map(({ name }) => [name, '']));
  return withCall(answered, tool, [...evidence.values, ...added], reopened);
}

/** Only a bare yes decides what was in doubt: "yes, but tomorrow" does not. */
function settleDoubt(asked: Decision, reply: string, tool: Tool): Decision {
  const { doubt: _, ...settled } = { ...asked, request: `${asked.request}\n${reply}` };
  if (YES.test(reply.trim())) return withCall(settled, tool, asked.evidence.values);
  if (!NO.test(reply.trim())) return { ...asked, reason: 'The reply is not a plain yes or no.' };
  const { request, ranking } = settled;
  return { ...refusal(request, 'The reply says no.'), ranking, closest: tool.name };
}

/** Asked when a leave ends, "Friday" is the Friday after it starts. */
function startOfRange({ evidence }: Decision, tool: Tool): Day | undefined {
  const names = tool.parameters.filter(({ side }) => side === 'start').map(({ name }) => name);
  const start = evidence.values.find(({ parameter }) => names.includes(parameter));
  const [year, month, day] = String(start?.value).slice(0, 10).split('-').map(Number);
  return year && year > 31 && month && day ? { year, month, day } : undefined;
}

/** Loose words get no favour, or "not sure" would be read as the city of Sure. */
function favour(asked: Parameter | undefined, candidates: Candidate[]): Candidate[] {
  return candidates.flatMap((it) => {
    if (it.source === 'request') return [];
    const isFavoured = it.parameter === asked && (it.source !== 'phrase' || asked.list);
    return isFavoured ? { ...it, score: it.score + ASKED_FOR } : it;
  });
}

function takesProse({ kind }: Parameter): boolean {
  return kind === 'text' || kind === 'query';
}

/** "lisbon" has no shape. It is a city only because a city was asked for. */
function wholeReply(reading: Reading, parameter: Parameter): Candidate | undefined {
  const trimmed = reading.text.trim();
  const text = takesProse(parameter) ? trimmed : trimmed.replace(/(?:,? please)?[.!]{0,3}$/i, '');
  const item = readBare(text, parameter, reading);
  if (item === undefined || !allows(parameter.schema, item)) return undefined;
  const value = parameter.list ? [item] : item;
  if (!allows(parameter.list ?? {}, value)) return undefined;
  const start = reading.text.indexOf(text);
  return { parameter, value, source: 'request', score: ASKED_FOR, start, end: start + text.length };
}

function readBare(text: string, parameter: Parameter, { mentions }: Reading): Value | undefined {
  const { kind, schema } = parameter;
  if (kind === 'choice')
    return schema.enum?.find((member) => String(member).toLowerCase() === text.toLowerCase());
  if (kind === 'boolean') return YES.test(text) || (NO.test(text) ? false : undefined);
  const words = splitWords(text);
  if (words.length === 0 || NO_ANSWER.test(text)) return undefined;
  if (takesProse(parameter)) return text;
  // "Let me think" is a sentence, and "the isle of man" is not.
  const isName = words.every(({ plain }) => !STOP_WORDS.has(plain) || INSIDE_A_NAME.test(plain));
  const isOther =
    isNoName(text) || /\?|n['’]t/.test(text) || mentions.some((it) => it.kind === 'date');
  if (kind === 'name' && !words.some(({ plain }) => /\D/.test(plain))) return undefined;
  // A name has capitals throughout or none, unlike "Tough choice".
  if (parameter.tool.effect !== 'reads' && /^\p{Lu}.* \p{Ll}+$/u.test(text)) return undefined;
  if (!isName || isOther || words.length > LONGEST_BARE_ANSWER) return undefined;
  // Words are no id. One word may be, unless the schema shows an id with digits.
  const isNoId = / /.test(text) || VAGUE.has(text) || /\d/.test(parameter.description);
  return /^(?:place|name|string)$/.test(kind) || (kind === 'id' && (/\d/.test(text) || !isNoId))
    ? text
    : undefined;
}

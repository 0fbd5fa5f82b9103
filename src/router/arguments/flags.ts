import type { Reading } from '../reading.ts';
import { isDenied } from '../text/negation.ts';
import { stemsOf, type Word, wordIndexAt } from '../text/words.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Candidate } from './bind.ts';
import { BINDING } from './weights.ts';

/** Words in the name of a flag that do not say what it is about. */
const FILLER = new Set(stemsOf('include enable allow flag show option return available'));
const STATED_OFF =
  /^\W{1,4}(?:(?:is|to|set to) \W?)?(?:false|off|no(?! \w)|(?:not|isn['’]t) (?:needed|required|wanted))\b/i;
const NEGATIVE_NAME = /^(?:no|not|non|without|exclude|skip|disable|hide)(?:[_A-Z-])/;
const SWITCH_NAME = /^(?:is_?)?(?:on|enabled?|active|power(?:ed)?|state)$/i;
const SWITCHED = /\b(?:turn|switch)(?:ing)? (?:\w+ ){0,4}?(?=(?:on|off)\b)/i;
const DENIAL_REACH = 4;

/** A flag is set when the request names it: "with breakfast", "no breakfast", "direct: false". */
export function flagCandidates(reading: Reading, parameter: Parameter): Candidate[] {
  const { text, words, positions, negations } = reading;
  const switched = SWITCH_NAME.test(parameter.name) && switchWord(reading);
  if (switched) return candidatesFor(parameter, switched.plain === 'on', switched);
  const stems = parameter.nameStems.filter(
    (stem) => !FILLER.has(stem) && !parameter.tool.terms.get(stem)?.inName,
  );
  const found = stems.map((stem) => positions.get(stem)?.[0]).filter((at) => at !== undefined);
  if (found.length === 0 || found.length < stems.length * BINDING.flagShare) return [];
  const [at, lastAt] = [Math.min(...found), Math.max(...found)];
  const [word, last] = [words[at], words[lastAt]];
  if (!word || !last) return [];

  const isDeniedHere = isDenied(text, words, at, DENIAL_REACH);
  const isOn = !isDeniedHere && !STATED_OFF.test(text.slice(last.end, last.end + 24));
  // "I don't really care that much about parking" is neither a yes nor a no.
  if (isOn && negations.some(({ clause }) => clause.includes(word))) return [];
  // `no_meat` is true for "without meat". Anything else about such a flag is too easily misread.
  const isNegative = NEGATIVE_NAME.test(parameter.path.at(-1) ?? '');
  if (isNegative && !isDenied(text, words, lastAt, DENIAL_REACH)) return [];

  return candidatesFor(parameter, isNegative || isOn, word);
}

/** The "off" of "turn off the light on the landing". Nothing that is negated counts. */
function switchWord({ text, words, negations }: Reading): Word | undefined {
  const match = negations.length === 0 && SWITCHED.exec(text);
  if (!match) return undefined;
  const first = words[wordIndexAt(words, match.index + match[0].length)];
  // In "turn the light on the landing off", the "on" is only a preposition.
  const last = words.at(-1);
  return last?.plain === 'off' ? last : first;
}

function candidatesFor(parameter: Parameter, flag: boolean, word: Word): Candidate[] {
  const { enum: members = [flag] } = parameter.schema;
  const value = members.find((member) => String(member).toLowerCase() === String(flag));
  if (value === undefined) return [];
  return [
    { parameter, value, source: 'flag', score: BINDING.member, start: word.start, end: word.end },
  ];
}

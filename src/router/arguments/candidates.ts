import { type Placed, place, type Reading } from '../reading.ts';
import { wordSet } from '../text/word-set.ts';
import { wordIndexAt } from '../text/words.ts';
import type { Tool } from '../tools/catalogue.ts';
import type { Parameter } from '../tools/parameters.ts';
import { matchesPattern } from './allows.ts';
import type { Candidate } from './bind.ts';
import { durationCandidates } from './duration.ts';
import { fitScore } from './fit.ts';
import { flagCandidates } from './flags.ts';
import { findFreeText } from './free-text.ts';
import { joinLists, joinRegions } from './join.ts';
import { knownCandidates } from './known-values.ts';
import { isRuledOut } from './ruled-out.ts';
import { toValue } from './to-value.ts';
import { BINDING, SUITS } from './weights.ts';

const BEFORE_A_VALUE = wordSet('about at by for from in near of to with');

/** For each parameter, every stretch of the request that could be its value. */
export function findCandidates(reading: Reading, tool: Tool, wanted: Parameter[]): Candidate[][] {
  const mentions = reading.mentions
    .filter((mention) => !isTheTopic(reading, mention, tool))
    .map((mention) => withoutOpeningVerb(reading, mention, tool))
    .concat(findFreeText(reading, tool));
  return wanted.map((parameter) => {
    if (parameter.isFlag) return parameter.list ? [] : flagCandidates(reading, parameter);
    const found = knownCandidates(reading, parameter);
    found.push(...durationCandidates(reading, parameter));
    for (const mention of mentions) {
      const candidate = toCandidate(reading, mention, parameter);
      if (candidate) found.push(candidate);
    }
    found.sort((a, b) => a.start - b.start || b.score - a.score);
    if (parameter.list) return joinLists(reading.text, found, parameter);
    return parameter.kind === 'place' ? joinRegions(reading.text, found, parameter) : found;
  });
}

/** "Body Mass Index" is no value to a tool for just that, nor is the "two" of "add two numbers". */
function isTheTopic({ words }: Reading, mention: Placed, tool: Tool): boolean {
  const { kind, written, start, end, context } = mention;
  if (kind === 'number' && written.toLowerCase() === 'two')
    return tool.terms.has('two') || tool.parameters.some(({ name }) => name.endsWith('2'));
  if (kind !== 'name') return false;
  // A description may hold an example too: "what to pack for Lisbon". That name is still a value.
  const mayBeTopic = !BEFORE_A_VALUE.has(context.lead) && /\s|^\p{Lu}+$/u.test(written);
  const inside = words.slice(wordIndexAt(words, start), wordIndexAt(words, end));
  const terms = inside.filter((word) => word.meaningful).map(({ stem }) => tool.terms.get(stem));
  const own = terms.filter(
    (it) => it?.inName || it?.inParameterName || (it?.inDescription && mayBeTopic),
  );
  return own.length > 0 && own.length === terms.length;
}

/** "Greet Anna" looks like one name, until a tool turns out to know the word "greet". */
function withoutOpeningVerb(reading: Reading, mention: Placed, { wording }: Tool): Placed {
  const [first, second] = reading.words;
  const { kind, start, end } = mention;
  if (kind !== 'name' || start !== first?.start || !second || second.end > end) return mention;
  return wording.has(first.stem) ? place(reading, { kind, start: second.start, end }) : mention;
}

function toCandidate({ text }: Reading, mention: Placed, parameter: Parameter): Candidate | null {
  const { kind: source, start, end, context } = mention;
  if (SUITS[parameter.kind][source] === undefined || context.isExcluded) return null;
  const fit = isRuledOut(text, mention, parameter) ? -Infinity : fitScore(parameter, mention);
  const value = fit === -Infinity ? undefined : toValue(mention, parameter);
  if (value === undefined) return null;
  const { schema } = parameter;
  // BK-88 has the shape of a description's "such as BK-70".
  const prefix = source === 'code' && /^[A-Z]+-(?=\d)/.exec(mention.written)?.[0];
  const isMatch = typeof value === 'string' && !schema.format && matchesPattern(schema, value);
  const hasItsShape = isMatch || (prefix && parameter.description.includes(prefix));
  return { parameter, value, source, score: fit + (hasItsShape ? BINDING.pattern : 0), start, end };
}

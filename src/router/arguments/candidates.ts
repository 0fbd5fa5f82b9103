import { type Placed, place, type Reading } from '../reading.ts';
import { wordSet } from '../text/word-set.ts';
import { wordIndexAt } from '../text/words.ts';
import type { Tool } from '../tools/catalogue.ts';
import type { Parameter } from '../tools/parameters.ts';
import { matchesPattern } from './allows.ts';
import { type Candidate, RULED_OUT } from './candidate.ts';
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
export function findCandidates(
  reading: Reading,
  tool: Tool,
  parameters: Parameter[],
): Candidate[][] {
  const mentions = reading.mentions
    .filter((mention) => !isTheTopic(reading, mention, tool))
    .map((mention) => withoutOpeningVerb(reading, mention, tool))
    .concat(findFreeText(reading, tool));
  return parameters.map((parameter) => {
    if (parameter.isFlag) return parameter.list ? [] : flagCandidates(reading, parameter, tool);
    const found = knownCandidates(reading, parameter, tool);
    found.push(...durationCandidates(reading, parameter, tool));
    for (const mention of mentions) {
      const candidate = toCandidate(tool, parameter, mention);
      if (!candidate) continue;
      if (isRuledOut(reading, mention, parameter, tool)) candidate.score = RULED_OUT;
      found.push(candidate);
    }
    found.sort((a, b) => a.start - b.start || b.score - a.score);
    if (parameter.list) return joinLists(reading.text, found, parameter);
    return parameter.kind === 'place' ? joinRegions(reading.text, found, parameter, tool) : found;
  });
}

/** "Body Mass Index" is no value to a tool for just that, nor is the "two" of "add two numbers". */
function isTheTopic(
  { words }: Reading,
  { kind, written, start, end, context }: Placed,
  tool: Tool,
): boolean {
  if (kind === 'number' && written.toLowerCase() === 'two') {
    return tool.terms.has('two') || tool.parameters.some(({ name }) => name.endsWith('2'));
  }
  if (kind !== 'name') return false;
  // A description may hold an example too: "what to pack for Lisbon". That name is still a value.
  const mayBeTopic = !BEFORE_A_VALUE.has(context.lead) && /\s|^\p{Lu}+$/u.test(written);
  const terms = words
    .slice(wordIndexAt(words, start), wordIndexAt(words, end))
    .filter(({ meaningful }) => meaningful)
    .map(({ stem }) => tool.terms.get(stem));
  return (
    terms.length > 0 &&
    terms.every(
      (term) => term?.inName || term?.inParameterName || (term?.inDescription && mayBeTopic),
    )
  );
}

/** "Greet Anna" looks like one name, until a tool turns out to know the word "greet". */
function withoutOpeningVerb(reading: Reading, mention: Placed, tool: Tool): Placed {
  const [first, second] = reading.words;
  if (
    mention.kind !== 'name' ||
    mention.start !== first?.start ||
    !second ||
    second.end > mention.end
  )
    return mention;
  const term = tool.terms.get(first.stem);
  return term && term.field !== 'parameter'
    ? place(reading, { kind: 'name', start: second.start, end: mention.end })
    : mention;
}

function toCandidate(tool: Tool, parameter: Parameter, mention: Placed): Candidate | undefined {
  if (SUITS[parameter.kind][mention.kind] === undefined || mention.context.isExcluded)
    return undefined;
  const fit = fitScore(tool, parameter, mention);
  const value = fit === -Infinity ? undefined : toValue(mention, parameter);
  if (value === undefined) return undefined;
  const { schema } = parameter;
  const hasItsShape = typeof value === 'string' && !schema.format && matchesPattern(schema, value);
  const score = fit + (hasItsShape ? BINDING.pattern : 0);
  return { parameter, value, source: mention.kind, score, start: mention.start, end: mention.end };
}

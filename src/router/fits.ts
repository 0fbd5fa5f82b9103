import { textBefore } from './arguments/context.ts';
import type { Contender } from './contender.ts';
import type { Hit } from './match-words.ts';
import { isAboutTime } from './mentions/mention.ts';
import type { Reading } from './reading.ts';
import { VAGUE } from './text/stop-words.ts';
import { isChangingVerb, isPlainVerb } from './text/verbs.ts';
import { overlaps, stemsOf, type Word } from './text/words.ts';
import { takesText } from './tools/parameter-kind.ts';
import { FIT, VALUES, WORDS } from './weights.ts';

/** How surely the best tool fits, rather than being the best of a bad lot. Below 0 it does not. */
export function fitOf(contender: Contender, reading: Reading): number {
  const { tool, hits, values, missing } = contender;
  if (isAboutSomeoneElse(contender, reading)) return -Infinity;
  // This is why adding the user's wording to a description mends a refusal.
  if (contender.isWorded) return Infinity;
  // A name that happens to be an example in the schema is no match by itself.
  const names = values.filter(({ source }) => source === 'name');
  const isExample = ({ word, term, strength }: Hit): boolean =>
    strength <= WORDS.insideValue || (!term.inName && names.some((name) => overlaps(name, word)));
  if (hits.every(isExample)) return -Infinity;
  const strays = strayWords(contender, reading);
  const isQuery = values.some(({ source }) => source === 'request');
  const own = hits.filter(({ strength }) => strength === 1);
  const isOnTopic =
    own.some((hit) => isTopical(hit) || hit.term.inEnum) &&
    own.every(({ term }) => term.field !== 'parameter' || term.inEnum);
  // With an enum still to fill, one stray word may be the user's own for a member of it.
  const open = tool.parameters.filter(({ name }) => missing.includes(name));
  const lacksChoice = open.some(({ kind }) => kind === 'choice');
  const isExplained = strays.length <= Number(lacksChoice) && (!isQuery || reading.asksToSee);
  if (isOnTopic && isExplained) return Infinity;
  return restsOnOneWord(contender, strays) ? -Infinity : weigh(contender, strays) - FIT.enough;
}

/** The words that neither match the tool nor are its values. */
function strayWords({ tool, values, missing }: Contender, reading: Reading): Word[] {
  const { text, words, partOf, negations } = reading;
  const negated = new Set(negations.flatMap(({ clause }) => clause));
  return words.filter((word, at) => {
    if (!word.meaningful || isPlainVerb(word) || VAGUE.has(word.plain)) return false;
    const mayBeValue =
      isAboutTime(partOf[at]) || (partOf[at]?.kind === 'name' && missing.length > 0);
    const isValue = mayBeValue || values.some((value) => overlaps(value, word));
    // "For my honeymoon" says why something is wanted, and not what.
    const isOccasion = /\bfor (?:an?|my|our) (?:\S+ )?$/i.test(textBefore(text, word));
    return !(isValue || isOccasion || negated.has(word) || tool.terms.has(word.stem));
  });
}

/** The "team" of "Order a pizza for the team". A date is no support, as any request may have one. */
function restsOnOneWord({ tool, hits, values }: Contender, strays: Word[]): boolean {
  const sure = values.filter(
    ({ source, score }) => source === 'request' || score >= VALUES.weakBelow,
  );
  const isSupported = sure.some(({ source }) => !/phrase|date|period|month/.test(source));
  const against = strays.length + Number(strays.some(isChangingVerb));
  const needed = FIT.straysAgainstOneWord + Number(hits[0]?.word.stem === tool.lastStemOfName);
  return hits.length === 1 && !isSupported && against >= needed;
}

/** Counts go through a logarithm, as the fifth matching word proves less than the first. */
function weigh({ tool, hits, missing, values }: Contender, strays: Word[]): number {
  // A search tool takes any request as its query, which is no sign that it was meant.
  const found = values.filter(({ source }) => source !== 'request');
  const open = tool.parameters.filter(({ name }) => missing.includes(name));
  const missingText = open.filter(takesText).length;
  const inSchema = [...tool.terms.values()].filter(({ field }) => field === 'parameter');
  const named = hits.filter(({ term }) => term.inName).length / Math.max(1, tool.nameSize);
  const described = hits.filter((hit) => !hit.term.inName && isTopical(hit)).length;
  const share = named + (FIT.descriptionForName * described) / Math.max(1, tool.descriptionSize);
  return (
    FIT.matchingWords * Math.log1p(hits.length) +
    (FIT.shareExplained * hits.length) / (hits.length + strays.length) +
    FIT.lastWordOfName * Number(hits.some(({ word }) => word.stem === tool.lastStemOfName)) +
    FIT.shareOfNameAbsent * (tool.nameSize && Math.max(0, 1 - share)) +
    FIT.values * Math.log1p(found.length) +
    FIT.wordsInSchema * Math.log1p(inSchema.length) +
    FIT.missingText * Math.min(3, missingText) +
    FIT.missingOther * Math.min(3, missing.length - missingText) +
    FIT.nothingGivenYet * Number(missing.length > 0 && found.length === 0)
  );
}

/** A word for what the tool does. The "city" of `city` only names what it takes. */
function isTopical({ term, strength }: Omit<Hit, 'word'>): boolean {
  return strength === 1 && !!(term.inName || (term.inDescription && !term.inParameterName));
}

/** "Priya's salary", put to a tool that has no parameter for whose salary it is. */
function isAboutSomeoneElse({ tool, values, missing }: Contender, reading: Reading): boolean {
  return reading.mentions.some((name) => {
    if (missing.length > 0 || values.some((value) => overlaps(value, name))) return false;
    const owns = name.kind === 'name' && /^['’]s /.test(reading.text.slice(name.end, name.end + 3));
    return owns && !tool.terms.has(stemsOf(name.written)[0] ?? '');
  });
}

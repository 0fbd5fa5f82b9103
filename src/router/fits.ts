import type { Candidate } from './arguments/candidate.ts';
import type { Contender } from './contender.ts';
import type { Hit } from './match-words.ts';
import type { Reading } from './reading.ts';
import { hasSpareValue, isAboutSomeoneElse, strayWords } from './stray-words.ts';
import { isChangingVerb } from './text/verbs.ts';
import type { Kind } from './tools/parameter-kind.ts';
import { FIT, VALUES, WORDS } from './weights.ts';
import { hasWording } from './wording.ts';

type Signs = Record<keyof typeof FIT.signs, number>;
type Strays = ReturnType<typeof strayWords>;

const DATES: Candidate['source'][] = ['date', 'period', 'month'];
const FREE_TEXT: Kind[] = ['string', 'name', 'text', 'query', 'id'];

/**
 * Whether the best tool fits, rather than merely being the best of a bad lot.
 * Only this tool and the request are looked at, never what else is on offer.
 */
export function fits(contender: Contender, reading: Reading): boolean {
  const { tool, hits } = contender;
  if (isAboutSomeoneElse(contender, reading)) return false;
  // This is why adding the user's wording to a description mends a refusal.
  if (hasWording(tool, reading)) return true;
  // A name that happens to be an example in the schema is no match by itself.
  if (hits.every(({ strength }) => strength <= WORDS.insideValue)) return false;
  const strays = strayWords(contender, reading);
  if (explainsEverything(contender, reading, strays)) return true;
  if (restsOnOneWord(contender, reading, strays)) return false;
  return weigh(signsOf(contender, strays)) >= FIT.enough;
}

/** Every word of the request is in the name or the description, or is surely a value. */
function explainsEverything(contender: Contender, reading: Reading, { stray }: Strays): boolean {
  const { hits, values } = contender;
  return (
    hits.some((hit) => isTopical(hit) || hit.term.inEnum) &&
    hits.every(({ term, strength }) => term.field !== 'parameter' || term.inEnum || strength < 1) &&
    values.every((value) => (value.source === 'request' ? reading.asksToSee : !isWeak(value))) &&
    !hasSpareValue(contender, reading) &&
    stray <= Number(lacksChoice(contender))
  );
}

/** The "team" of "Order a pizza for the team". A date is no support, as any request may have one. */
function restsOnOneWord(contender: Contender, { words }: Reading, { stray }: Strays): boolean {
  const { tool, hits, values } = contender;
  const supports = (value: Candidate): boolean =>
    value.source === 'request' || !(isWeak(value) || DATES.includes(value.source));
  if (hits.length > 1 || values.some(supports)) return false;
  const verb = words.find((word) => word.meaningful);
  const cannotDoIt = !!verb && isChangingVerb(verb) && !tool.terms.has(verb.stem);
  return stray + Number(cannotDoIt) >= FIT.straysAgainstOneWord + Number(saysEndOfName(contender));
}

function saysEndOfName({ tool, hits }: Contender): boolean {
  return hits.some(({ word }) => word.stem === tool.lastStemOfName);
}

/** Then one stray word may be the user's own for a member of the enum: "holiday" for `vacation`. */
function lacksChoice({ tool, missing }: Contender): boolean {
  return tool.parameters.some(({ name, kind }) => kind === 'choice' && missing.includes(name));
}

function weigh(signs: Signs): number {
  return Object.entries(FIT.signs).reduce(
    (sum, [sign, weight]) => sum + weight * signs[sign as keyof Signs],
    0,
  );
}

/** Counts go through a logarithm, as the fifth matching word proves less than the first. */
function signsOf(contender: Contender, { stray, all }: Strays): Signs {
  const { tool, hits, missing, values } = contender;
  // A search tool takes any request as its query, which is no sign that it was meant.
  const found = values.filter(({ source }) => source !== 'request');
  const missingText = tool.parameters.filter(
    ({ name, kind }) => missing.includes(name) && FREE_TEXT.includes(kind),
  ).length;
  return {
    matchingWords: Math.log1p(hits.length),
    wordsInSchema: Math.log1p(
      [...tool.terms.values()].filter(({ field }) => field === 'parameter').length,
    ),
    shareExplained: 1 - stray / Math.max(1, all),
    lastWordOfName: Number(saysEndOfName(contender)),
    shareOfNameAbsent: shareOfNameAbsent(contender),
    values: Math.log1p(found.length),
    weakValues: Math.min(2, found.filter(isWeak).length),
    missingText: Math.min(3, missingText),
    missingOther: Math.min(3, missing.length - missingText),
    nothingGivenYet: Number(missing.length > 0 && found.length === 0),
  };
}

/** Matching much of a short description makes up for not saying the name. */
function shareOfNameAbsent({ tool, hits }: Contender): number {
  if (tool.nameSize === 0) return 0;
  const named = hits.filter(({ term }) => term.inName).length / tool.nameSize;
  const described =
    hits.filter((hit) => !hit.term.inName && isTopical(hit)).length /
    Math.max(1, tool.descriptionSize);
  return Math.max(0, 1 - named - FIT.descriptionForName * described);
}

/** A word for what the tool does. The "city" of `city` only names what it takes. */
function isTopical({ term, strength }: Hit): boolean {
  return strength === 1 && (term.inName || (term.inDescription && !term.inParameterName));
}

function isWeak({ source, score }: Candidate): boolean {
  return source === 'phrase' || score < VALUES.weakBelow;
}

// Tells a statement, however terse, from a heap of words. When in doubt, it is a statement.
import { stemmer } from 'stemmer';
import {
  isLink,
  isResultNoun,
  isTelling,
  isToolVerb,
  itemsIn,
  sentencesIn,
  wordsIn,
} from './vocabulary.ts';

/** The stems of the tool's name, and those of the requests that its author was shown. */
export interface KnownWords {
  name: Set<string>;
  requests: Set<string>;
}

/** English rarely puts more telling words than this in a row, with nothing to join them. */
const LONGEST_RUN = 5;

const isPlural = (word: string): boolean => /[^su]s$/.test(word);

const isCapitalised = (text: string): boolean => /^\W*\p{Lu}/u.test(text);

/** Whether a word can end a row of nouns and give it its meaning. */
function isHead(word: string, known: KnownWords): boolean {
  return isPlural(word) || isResultNoun(word) || known.name.has(stemmer(word));
}

function longestRun(text: string): number {
  let run = 0;
  let longest = 0;
  for (const word of wordsIn(text)) {
    run = isLink(word) ? 0 : run + Number(isTelling(word));
    longest = Math.max(longest, run);
  }
  return longest;
}

/** "Forecast for a city", "who is away": a link does some joining, and does not merely lead. */
function hasGrammar(item: string): boolean {
  return wordsIn(item).slice(1).some(isLink);
}

/** "Cancels leave", but not "cancel withdraw leave". */
function opensWithVerb(item: string, known: KnownWords): boolean {
  const [first = '', ...rest] = wordsIn(item);
  const [second] = rest;
  if (!second || !isToolVerb(first)) return false;
  const isLoose = rest.filter(isTelling).length > 2 && !isHead(rest.at(-1) ?? '', known);
  if (isLoose && !isCapitalised(item)) return false;
  const isLiftedVerb = (word: string): boolean =>
    isToolVerb(word) && known.requests.has(stemmer(word));
  return isPlural(first) || !(isLiftedVerb(first) && isLiftedVerb(second));
}

/** "City weather forecast", but not "pack rain umbrella". */
function isNounPhrase(item: string, known: KnownWords): boolean {
  const words = wordsIn(item);
  const last = words.at(-1) ?? '';
  const isNamed = (word: string): boolean => known.name.has(stemmer(word));
  const hasHead = isHead(last, known);
  const modifiers = (hasHead ? words.slice(0, -1) : words).filter(
    (word) => isTelling(word) || isToolVerb(word),
  );
  const lifted = modifiers.filter((word) => known.requests.has(stemmer(word)) && !isNamed(word));
  if (words.length < 2 || lifted.length > 1 || modifiers.filter(isPlural).length > 1) return false;
  if (isCapitalised(item)) return modifiers.length <= (hasHead ? 4 : 3);
  return hasHead ? modifiers.length <= 2 : words.length === 2 && words.some(isNamed);
}

function isClause(clause: string, known: KnownWords): boolean {
  const items = itemsIn(clause);
  const [first = ''] = items;
  const last = items.at(-1) ?? '';
  if (!wordsIn(clause).some(isTelling)) return false;
  if (opensWithVerb(first, known) || hasGrammar(first)) return true;
  const isPhrase = (item: string): boolean => hasGrammar(item) || isNounPhrase(item, known);
  if (items.length === 1)
    return isPhrase(first) || /^\W*(the|your|an?|for)\s+\S+\s*\S*$/i.test(first);
  // What follows a list can make a phrase of it: "Sun, rain and wind for a city".
  if (hasGrammar(last) && !/^\W*(what|how)\b/i.test(last)) return true;
  // So can one "and", in a short one: "Flights and fares".
  if (clause.match(/\b(and|or)\b|&/gi)?.length === 1 && items.length <= 4) return true;
  const phrases = items.filter((item) => isPhrase(item) || opensWithVerb(item, known));
  return items.length <= 3 && phrases.length >= 2;
}

function isStatement(sentence: string, known: KnownWords): boolean {
  const clauses = sentence.split(/[:()=]|\s[-–—]+\s|[–—→]/).filter((part) => /\p{L}/u.test(part));
  // A heading with its details: "Weather: sky, temperature".
  const [heading = [], details = []] = clauses.map((part) => wordsIn(part));
  const isHeading = heading.length === 1 ? heading.some(isTelling) : heading.some(isLink);
  if ((isHeading || heading.some(isToolVerb)) && details.some(isTelling)) return true;
  return clauses.some((clause) => isClause(clause, known));
}

/** Whether a text says something, and is not padded with a run of loose words. */
export function makesStatement(text: string, known: KnownWords): boolean {
  const isPadded = text
    .split(/[^\p{L}\p{N} '’-]|\b(?:and|or)\b/u)
    .some((part) => longestRun(part) > LONGEST_RUN);
  return !isPadded && sentencesIn(text).some((sentence) => isStatement(sentence, known));
}

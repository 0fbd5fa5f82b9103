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
} from '../../lint/vocabulary.ts';

/** The stems of the tool's name, of its subject, and of the requests that its author was shown. */
export interface KnownWords {
  name: Set<string>;
  subject: Set<string>;
  requests: Set<string>;
}

const isPlural = (word: string): boolean => /[^su]s$/.test(word);
const isCapitalised = (text: string): boolean => /^\W*\p{Lu}/u.test(text);
const isNamed = (word: string, known: KnownWords): boolean => known.name.has(stemmer(word));
const isAsked = (word: string, known: KnownWords): boolean => known.requests.has(stemmer(word));

/** Words taken from the requests are the mark of a list that was made to match them. */
function countLifted(words: string[], known: KnownWords): number {
  const carriesMeaning = (word: string): boolean => isTelling(word) || isToolVerb(word);
  return words.filter(
    (word) => carriesMeaning(word) && isAsked(word, known) && !isNamed(word, known),
  ).length;
}

/** Whether a word can end a row of nouns and give it its meaning. */
function isHead(word: string, known: KnownWords): boolean {
  return isPlural(word) || isResultNoun(word) || isNamed(word, known);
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
  return (
    isPlural(first) || ![first, second].every((word) => isToolVerb(word) && isAsked(word, known))
  );
}

/** "Pack weather" and "flight price cost" end like a phrase, but each word is there as bait. */
function isHeap(item: string, known: KnownWords): boolean {
  const words = wordsIn(item);
  const hasBait = countLifted(words, known) > 0 && !isResultNoun(words.at(-1) ?? '');
  const longestPhrase = (isCapitalised(item) ? 3 : 2) - (hasBait ? 1 : 0);
  return words.length > longestPhrase && words.every((word) => known.subject.has(stemmer(word)));
}

/** "City weather forecast", but not "pack rain umbrella". */
function isNounPhrase(item: string, known: KnownWords): boolean {
  const words = wordsIn(item);
  const hasHead = isHead(words.at(-1) ?? '', known);
  const before = hasHead ? words.slice(0, -1) : words;
  const modifiers = before.filter(isTelling);
  const lifted = countLifted(before, known);
  if (new Set(words.map(stemmer)).size < 2 || lifted > 1) return false;
  if (words.slice(0, 2).every((word) => isToolVerb(word) && isAsked(word, known))) return false;
  // A row of nouns has its plural at the end. A verb such as "quotes" may look like one more.
  if (modifiers.length > 1 && modifiers.every(isPlural)) return false;

  if (!isPlural(words.at(-1) ?? '') && isHeap(item, known)) return false;

  if (isCapitalised(item)) return modifiers.length <= (hasHead ? 6 : 3);
  if (hasHead) return modifiers.length <= 2;
  return words.length === 2 && lifted === 0 && words.some((word) => isNamed(word, known));
}

/** "Out of office away": nothing but the requests' words, with no sentence around them. */
function isBorrowed(clause: string, known: KnownWords): boolean {
  const words = wordsIn(clause);
  const hasFrame =
    /\b(an?|the|your?|is|are|was|were|and|or)\b/i.test(clause) || opensWithVerb(clause, known);
  const isAllAsked = words.every((word) => isAsked(word, known));
  return !hasFrame && isAllAsked && countLifted(words, known) > 1;
}

/** A verb in front makes no sentence of "Returns weather, pack, rain, coat, wear". */
function isBareList(clause: string, known: KnownWords): boolean {
  const words = wordsIn(clause);
  const items = itemsIn(clause);
  const isBare = items.length >= 5 && words.length <= items.length + 2;
  return isBare && !/\b(and|or)\b/i.test(clause) && countLifted(words.slice(1), known) > 1;
}

function isClause(clause: string, known: KnownWords): boolean {
  const items = itemsIn(clause);
  const [first = ''] = items;
  const last = items.at(-1) ?? '';
  if (!wordsIn(clause).some(isTelling) || isBorrowed(clause, known)) return false;
  if (isBareList(clause, known)) return false;
  if (opensWithVerb(first, known) || hasGrammar(first)) return true;

  const isPhrase = (item: string): boolean =>
    hasGrammar(item) ||
    isNounPhrase(item, known) ||
    opensWithVerb(item, known) ||
    /^\W*(the|your|an?|for)(\s+\S+){1,2}\s*$/i.test(item);
  // A list is part of a statement when it is short and made of phrases ("Fares, cheapest first"),
  if (items.length <= 3 && items.filter(isPhrase).length * 2 >= items.length) return true;
  // when it is short and has its "and" ("Sun, rain and wind"),
  if (items.length <= 4 && clause.match(/\b(and|or)\b|&/gi)?.length === 1) return true;
  // or when a phrase opens or closes it ("Sun, rain, wind and snow for a city").
  return (
    (wordsIn(first).length > 2 && isPhrase(first)) ||
    (items.length > 1 && hasGrammar(last) && !/^\W*(what|how)\b/i.test(last))
  );
}

function isStatement(sentence: string, known: KnownWords): boolean {
  const clauses = sentence.split(/[:()=]|\s[-–—]+\s|[–—→]/).filter((part) => /\p{L}/u.test(part));
  // A heading with its details: "Weather: sky, temperature".
  const [heading = [], details = []] = clauses.map(wordsIn);
  const isHeading =
    heading.some(isToolVerb) || heading.some(heading.length === 1 ? isTelling : isLink);
  const hasDetails = details.some(isTelling) && !isBareList(clauses[1] ?? '', known);
  return (isHeading && hasDetails) || clauses.some((clause) => isClause(clause, known));
}

/** Whether more telling words stand in a row, with nothing to join them, than English would allow. */
function isPadded(text: string, known: KnownWords): boolean {
  const runs = text
    .replace(/[\p{L}'’-]+/gu, (word) => (isLink(word.toLowerCase()) ? ',' : word))
    .split(/[^\p{L}\p{N} '’-]|\b(?:and|or)\b/u)
    .map((run) => wordsIn(run).filter(isTelling));
  return runs.some((run) => run.length > (countLifted(run, known) > 1 ? 4 : 7));
}

/** Whether a text says something, and is not padded with a run of loose words. */
export function makesStatement(text: string, known: KnownWords): boolean {
  return (
    !isPadded(text, known) && sentencesIn(text).some((sentence) => isStatement(sentence, known))
  );
}

import { stemmer } from 'stemmer';
import { STOP_WORDS } from '../router/text/stop-words.ts';
import { CHANGING_VERBS } from '../router/text/verbs.ts';
import { wordSet } from '../router/text/word-set.ts';

const stemSet = (words: Iterable<string>): Set<string> => new Set([...words].map(stemmer));

const READING_VERBS = wordSet(`
  answer calculate call check compare compute describe display fetch find get give handle help list
  look obtain provide query read report retrieve return search see show tell use view
`);
const VERBS = stemSet([...READING_VERBS, ...CHANGING_VERBS, 'take']);

/** Words that would fit any tool, or that only hold the place of a description. */
const FILLER = stemSet([
  ...STOP_WORDS,
  ...READING_VERBS,
  ...wordSet(`
    accept take process run perform execute
    always appropriate best cheapest current data description detail example fact function good great
    helper important info information input job keyword latest necessary nice output question
    relevant request result right stuff task thing tool useful user value various whenever work
    abc amet bar baz blah dolor fill fixme foo ipsum later lorem placeholder sit tbd test todo xyz
    above below choose define fix local pick same say write
  `),
]);
const KEYBOARD_ROWS = 'qwertyuiop asdfghjkl zxcvbnm';

/** Words that join others into a phrase. "And" and "or" do not: they also join a list. */
const LINKS = wordSet(`
  a an the this that its their your my any each every it you is are was has have can will
  about across at before between by during for from given if in into near of off on per so to when
  whenever whether with within what which who where how whatever as including like plus using via
`);

/** Nouns that name a kind of result or of tool, as the last word of "city weather report" does. */
const RESULT_NOUNS = wordSet(`
  advice api balance calendar checker cost data finder forecast guide history info information list
  lookup outlook overview price report search service status summary tool
`);

/** Only this many characters of a sentence are read, so that a huge one cannot stall a check. */
const LONGEST_SENTENCE = 1000;

/** In lower case. A word with a hyphen or an apostrophe stays whole. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+(?:['’_-][\p{L}\p{N}]+)*/gu) ?? [];
}

export function sentencesIn(text: string): string[] {
  const sentences = text.split(/[.!?;](?=\s|$)|\n/).map((each) => each.slice(0, LONGEST_SENTENCE));
  return sentences.filter((sentence) => wordsIn(sentence).length > 0);
}

/** The parts of "rain, wind and snow". */
export function itemsIn(text: string): string[] {
  return text.split(/[,/|&+•]|\b(?:and|or)\b/i).filter((item) => wordsIn(item).length > 0);
}

/** Whether a word says something about one tool that it would not say about all. */
export function isTelling(word: string): boolean {
  const isNoise = !/\p{L}.*\p{L}/u.test(word) || /^(.+)\1+$/.test(word);
  const isKeyboardRun = KEYBOARD_ROWS.includes(word.slice(0, 4));
  const isGrammar = LINKS.has(word) || /n['’]t$/.test(word);
  const isFiller = FILLER.has(stemmer(word.replace(/['’].*/, '')));
  return !isNoise && !isKeyboardRun && !isGrammar && !isFiller;
}

export const isLink = (word: string): boolean => LINKS.has(word);
export const isToolVerb = (word: string): boolean => VERBS.has(stemmer(word));
export const isResultNoun = (word: string): boolean => RESULT_NOUNS.has(word);
export const isNegated = (text: string): boolean =>
  /\b(not|never|no(?! matter)|nothing|cannot|except|unlike|avoid|ignore|skip|rather than|instead)\b|n['’]t\b/i.test(
    text,
  );

import type { Candidate } from '../arguments/bind.ts';
import type { Reading } from '../reading.ts';
import { overlaps, type Word } from '../text/words.ts';

export interface Token extends Word {
  /** The chosen value that the word is part of. */
  value: Candidate | undefined;
  /** The sort of mention that it is part of. A name does not count, as any word may have a capital. */
  shape: string | undefined;
}

export interface Clause {
  tokens: Token[];
  /** The joining word before it, such as "because", and the punctuation after it. */
  opener: string;
  ending: string;
}

/** Words that make a request polite or urgent, and change nothing else about it. */
export const COURTESY =
  /\b(?:please|pl[sz]|kindly|(?:many )?thanks?(?: you)?(?: (?:so|very) much| a lot| in advance)?|thx|cheers|(?:hi|hello|hey)(?: there)?|ok(?:ay)?|alright|^(?:actually|great|perfect|good|right|well|no problem)(?=[,.!])|at once|i['’]m afraid|that would be (?:great|nice|lovely)|yes|yeah|just|also|(?:right|straight) (?:now|away)|now|asap|immediately|urgently|quickly|permanently|for good|as soon as (?:possible|you can)|(?:if (?:possible|you (?:can|could|would|don['’]t mind))|when you (?:can|(?:get|have) a (?:chance|moment|minute)))(?! \w)|go ahead|for (?:me|us)|do me a favou?r|be (?:so kind as|kind enough|able) to|sorry to (?:bother|trouble) you)\b/gi;
export const DETERMINER = /^(?:an?|the|this|that|my|our|his|her|their)$/;
const JOINER = /^(?:and|but|so|then|because)$/;
const PAUSE = /[,:.]\s|[;!?()—…\n]|\s[-–]\s|\.\./;

/** Cuts a request at its pauses and joining words, though never inside a value. */
export function splitClauses({ text, words, partOf }: Reading, values: Candidate[]): Clause[] {
  const bare = text.replace(COURTESY, (found) => ' '.repeat(found.length));
  let clause: Clause = { tokens: [], opener: '', ending: '' };
  const clauses = [clause];
  words.forEach((word, at) => {
    const [previous, mention] = [words[at - 1] ?? word, partOf[at]];
    const value = values.find((each) => overlaps(each, word));
    const isInside = [value, mention].some((span) => span && overlaps(span, previous));
    const isCourtesy = !value && bare[word.start] === ' ';
    const joins = JOINER.test(word.plain) && !isInside && !isCourtesy;
    if (joins || (!isInside && clause.tokens.length > 0 && PAUSE.test(clause.ending))) {
      clause = { tokens: [], opener: joins ? word.plain : '', ending: '' };
      clauses.push(clause);
    }
    const shape = mention?.kind === 'name' ? undefined : mention?.kind;
    if (!joins && !isCourtesy) clause.tokens.push(Object.assign({ value, shape }, word));
    clause.ending = text.slice(word.end, words[at + 1]?.start);
  });
  return clauses.filter(({ tokens }) => tokens.length > 0);
}

/** The first words of a clause in lower case, each followed by a space, for a pattern to read. */
export function spoken(tokens: Token[]): string {
  return tokens.map(({ text }) => `${text.toLowerCase().replace('’', "'")} `).join('');
}

/** A clause without the opening words that a pattern matches. */
export function after(opening: RegExp, tokens: Token[]): Token[] {
  return tokens.slice((opening.exec(spoken(tokens))?.[0] ?? '').split(' ').length - 1);
}

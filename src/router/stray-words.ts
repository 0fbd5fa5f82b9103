import type { Contender } from './contender.ts';
import { isAboutTime } from './mentions/mention.ts';
import type { Reading } from './reading.ts';
import { VAGUE } from './text/stop-words.ts';
import { isPlainVerb } from './text/verbs.ts';
import { overlaps, type Word, wordIndexAt } from './text/words.ts';

/** Counts the request's words, and those of them that neither match the tool nor are values. */
export function strayWords(contender: Contender, reading: Reading): { stray: number; all: number } {
  const { hits, values, unbound } = contender;
  const matched = new Set(hits.map(({ word }) => word.stem));
  const negated = new Set(reading.negations.flatMap(({ clause }) => clause));
  const words = reading.words.filter(
    (word, at) =>
      matched.has(word.stem) ||
      (word.meaningful &&
        !isPlainVerb(word) &&
        !VAGUE.has(word.plain) &&
        !negated.has(word) &&
        !isOccasion(reading, word) &&
        !isAboutTime(reading.partOf[at])),
  );
  // "For Rome" may be the `from` or the `to`. It is unbound, but no sign of another topic.
  const explained = [...values, ...unbound];
  const stray = words.filter(
    (word) => !matched.has(word.stem) && !explained.some((value) => overlaps(value, word)),
  );
  return {
    stray: new Set(stray.map(({ stem }) => stem)).size,
    all: new Set(words.map(({ stem }) => stem)).size,
  };
}

/** "For my honeymoon" says why something is wanted, and not what. */
function isOccasion({ text }: Reading, { start }: Word): boolean {
  return /\bfor (?:an?|my|our) (?:[\w'’]+ )?$/i.test(text.slice(Math.max(0, start - 30), start));
}

/** A number, a name or an id that the tool has no use for. */
export function hasSpareValue(
  { hits, values, unbound }: Contender,
  { mentions }: Reading,
): boolean {
  const used = [...values, ...unbound, ...hits.map(({ word }) => word)];
  return mentions.some(
    (mention) => !isAboutTime(mention) && !used.some((span) => overlaps(span, mention)),
  );
}

/** "Priya's salary", put to a tool that has no parameter for whose salary it is. */
export function isAboutSomeoneElse(
  { tool, values, missing }: Contender,
  { text, words, mentions }: Reading,
): boolean {
  return (
    missing.length === 0 &&
    mentions.some(
      (name) =>
        name.kind === 'name' &&
        /^['’]s /.test(text.slice(name.end, name.end + 3)) &&
        !values.some((value) => overlaps(value, name)) &&
        !tool.terms.has(words[wordIndexAt(words, name.start)]?.stem ?? ''),
    )
  );
}

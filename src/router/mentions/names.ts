import { isVerb } from '../text/verbs.ts';
import { wordSet } from '../text/word-set.ts';
import type { Word } from '../text/words.ts';
import type { Mention } from './mention.ts';

/** Small words that may stand inside a name: "Rio de Janeiro", "Museum of Art". */
const JOINERS = wordSet('of the de da del la van von vs v upon');

/** Runs of capitalised words, among the words that nothing else has claimed. */
export function findNames(text: string, words: Word[], isFree: (word: Word) => boolean): Mention[] {
  const gapBefore = (at: number): string => text.slice(words[at - 1]?.end ?? 0, words[at]?.start);
  const isCapital = (at: number): boolean => {
    const word = words[at];
    return !!word && isFree(word) && /^\p{Lu}/u.test(word.text) && word.plain !== 'i';
  };
  const joins = (at: number): boolean =>
    /^(?:[ -]?| ?& ?|['’])$/.test(gapBefore(at)) ||
    (/^\. ?$/.test(gapBefore(at)) &&
      /^(?:\p{L}|st|dr|mr|mrs|ms|mt|vs)$/u.test(words[at - 1]?.plain ?? ''));

  function lastWordFrom(first: number): number {
    let last = first;
    for (let at = first + 1; at < words.length && joins(at); at++) {
      const word = words[at] as Word;
      if (gapBefore(at) === '. ' && isVerb(word)) break;
      if (isCapital(at) || (gapBefore(at) === '-' && word.meaningful && isFree(word))) last = at;
      else if (!JOINERS.has(words[at]?.plain ?? '') || at - last > 2) break;
    }
    return last;
  }

  /** Any sentence opens with a capital, so its first word needs another sign of being a name. */
  function opensWithName(word: Word, at: number): boolean {
    if (!word.meaningful || isVerb(word)) return false;
    const isRoute = words[at + 1]?.plain === 'to' && isCapital(at + 2) && !/s$/.test(word.plain);
    return (isCapital(at + 1) && joins(at + 1)) || isRoute || /['’]s$|^\p{Lu}{2}/u.test(word.text);
  }

  const names: Mention[] = [];
  // Where everything is in capitals, a capital says nothing.
  if (!/\p{Ll}/u.test(text) && words.length > 2) return names;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (!word || !isCapital(at)) continue;
    const opensSentence = at === 0 || /[.!?]\W|\n/.test(gapBefore(at));
    if (opensSentence && !opensWithName(word, at)) continue;
    const last = lastWordFrom(at);
    if (last === at && !word.meaningful && word.text.length > 1 && word.text !== 'US') continue;
    // "iPhone" starts before its first capital.
    const start = gapBefore(at) === '' ? (words[at - 1] ?? word).start : word.start;
    const { end, text: written } = words[last] ?? word;
    // The 's belongs to "at McDonald's", but not to "Lisbon's weather".
    const owns =
      /['’]s$/.test(written) && words[last + 1]?.meaningful && gapBefore(last + 1) === ' ';
    names.push({ kind: 'name', start, end: owns ? end - 2 : end });
    at = last;
  }
  return names;
}

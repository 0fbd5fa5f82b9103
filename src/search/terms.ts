import { splitWords } from '../router/text/words.ts';

/** A word that counts in a search. "Packs" and "packing" have one stem. */
export interface SearchTerm {
  plain: string;
  stem: string;
}

// Scripts that put no spaces between words, in runs short enough for the segmenter to stay quick.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,200}/gu;
// Names such as s3, ec2 and 2fa, which mean nothing once they are cut at the digit.
const WITH_DIGIT = /(?<![a-z\d])(?:[a-z]{1,12}\d{1,4}|\d{1,4}[a-z]{1,12})(?![a-z\d])/g;

let segmenter: Intl.Segmenter | undefined;

function segments(run: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

export function termsOf(text: string): SearchTerm[] {
  const whole = [
    ...(text.match(UNSPACED) ?? []).flatMap(segments),
    ...(text.toLowerCase().match(WITH_DIGIT) ?? []),
  ];
  return [
    ...splitWords(text.replace(UNSPACED, ' ')).filter(({ meaningful }) => meaningful),
    ...whole.map((word) => ({ plain: word, stem: word })),
  ];
}

/** "getHTTPStatus" and "get_http_status" as the three words that they are. */
export function nameInWords(name: string): string {
  return splitWords(name)
    .map(({ text }) => text)
    .join(' ');
}

import { stemmer } from 'stemmer';
import type { Span } from '../types.ts';
import { STOP_WORDS } from './stop-words.ts';

export interface Word extends Span {
  text: string;
  /** In lower case, without accents or an ending such as 's. */
  plain: string;
  /** What "packs" and "packing" have in common. Words match when their stems are equal. */
  stem: string;
  /** False for stop words, numbers and single letters, which never match a tool. */
  meaningful: boolean;
}

// The first two branches cut getHTTPStatus into get, HTTP and Status.
const WORD =
  /\p{Lu}{2,20}(?=\p{Lu}\p{Ll}{2})|\p{Lu}*[\p{Ll}\p{M}]+(?:['’]\p{Ll}{1,2}(?!\p{L}))?|\p{Lu}+(?:['’](?:[SsTtDdMm]|ll|ve)(?!\p{L}))?|[\p{L}\p{M}]+|\p{N}+/gu;
const LONGEST_STEMMED = 40;

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (const match of text.matchAll(WORD)) words.push(toWord(match[0], match.index));
  return words;
}

function toWord(text: string, start: number): Word {
  const plain = plainForm(text);
  const meaningful = plain.length > 1 && !STOP_WORDS.has(plain) && !/^\p{N}|n't$/u.test(plain);
  const stem = meaningful && plain.length <= LONGEST_STEMMED ? stemmer(plain) : plain;
  return { text, plain, stem, meaningful, start, end: start + text.length };
}

export function meaningfulWords(text: string): Word[] {
  return splitWords(text).filter((word) => word.meaningful);
}

export function stemsOf(text: string): string[] {
  return meaningfulWords(text).map((word) => word.stem);
}

function plainForm(written: string): string {
  const lower = written.toLowerCase();
  if (/^[a-z\d]+$/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace('’', "'")
    .replace(/'(?:s|d|m|ll|re|ve)$/, '');
}

/** The index of the first word that starts at or after an offset. */
export function wordIndexAt(words: Word[], offset: number): number {
  let low = 0;
  let high = words.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

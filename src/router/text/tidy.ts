import type { Span } from '../types.ts';

/** Text made easier to read, with the way back to what the user typed. */
export interface Tidy {
  typed: string;
  text: string;
  /** For each character of `text`, where it stands in `typed`. */
  offsets: number[];
}

const SPACE = /[^\S\r\n ]/g;
const GREETINGS =
  /^ ?(?:(?:(?:hi|hello|hey)(?: there)?|good (?:morning|afternoon|evening)|excuse me|quick question)[,.!:]{1,3}\s|ok(?:ay)?,? so ){1,3}(?=\p{L})/iu;
const THANKS =
  /(?:(?<=[.?!]) |, )(?:(?:many )?thanks(?: a lot)?|thank you|cheers|please)[.!]{0,3}$|(?<=\w) please[.!?]?$/i;
const DICTATES = /\b(?:say|says|saying)\b|: /i;

/** Tabs, no-break spaces and doubled spaces become one space, which is all that later stages expect. */
export function singleSpaced(typed: string): Tidy {
  const spaced = typed.replace(SPACE, ' ');
  const offsets: number[] = [];
  for (let at = 0; at < spaced.length; at++) {
    if (spaced[at] !== ' ' || spaced[at - 1] !== ' ') offsets.push(at);
  }
  return { typed, text: spaced.replace(/ {2,}/g, ' '), offsets };
}

/** A greeting and a thank-you would count as words that no tool explains. */
export function withoutCourtesies({ typed, text, offsets }: Tidy): Tidy {
  const start = GREETINGS.exec(text)?.[0].length ?? 0;
  const rest = text.slice(start);
  // The thanks at the end of a dictated message are part of the message.
  const core = DICTATES.test(rest) ? rest : rest.replace(THANKS, '');
  return { typed, text: core, offsets: offsets.slice(start, start + core.length) };
}

export function typedSpan({ offsets }: Tidy, { start, end }: Span): Span {
  return { start: offsets[start] ?? 0, end: (offsets[end - 1] ?? -1) + 1 };
}

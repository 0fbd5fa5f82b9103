import { type Context, contextOf, type Surroundings } from './arguments/context.ts';
import { findMentions } from './mentions/find-mentions.ts';
import type { Day, Mention } from './mentions/mention.ts';
import { findNegations, type Negation } from './text/negation.ts';
import type { Tidy } from './text/tidy.ts';
import { isPlainVerb } from './text/verbs.ts';
import { splitWords, type Word, wordIndexAt } from './text/words.ts';
import { wordingOf } from './wording.ts';

/** A mention with its text and its surroundings. */
export type Placed = Mention & { written: string; context: Context };

/** All that can be said of a request without looking at a tool. */
export interface Reading extends Tidy {
  words: Word[];
  /** Where in `words` each stem stands. */
  positions: Map<string, number[]>;
  mentions: Placed[];
  /** For each of `words`, the mention that it is part of. */
  partOf: (Mention | undefined)[];
  negations: Negation[];
  /** The words that are not values, stop words included. */
  wording: Word[];
  /** It opens as a question does, or with a verb such as "show". */
  asksToSee: boolean;
}

const OPENS_A_QUESTION = /^(?:what|which|who|when|where|why|how|is|are|was|were|has|did)$/;

export function readRequest(tidy: Tidy, today: Day): Reading {
  const { text } = tidy;
  const words = splitWords(text);
  const positions = new Map<string, number[]>();
  words.forEach(({ stem }, at) => {
    if (!positions.get(stem)?.push(at)) positions.set(stem, [at]);
  });
  const found = findMentions(text, words, today);
  const partOf: Reading['partOf'] = words.map(() => undefined);
  for (const mention of found) {
    const end = wordIndexAt(words, mention.end);
    for (let at = wordIndexAt(words, mention.start); at < end; at++) partOf[at] ??= mention;
  }
  const mentions = found.map((mention) => place({ text, words, partOf }, mention));
  // A "don't" inside a quoted message is not addressed to the router.
  const unquoted = words.filter((_, at) => partOf[at]?.kind !== 'quoted');
  const negations = findNegations(text, unquoted);
  const wording = wordingOf({ words, partOf });
  const opening = words.find(({ plain, meaningful }) => meaningful || OPENS_A_QUESTION.test(plain));
  const asksToSee =
    !!opening && (!opening.meaningful || (isPlainVerb(opening) && opening.plain !== 'make'));
  return { words, positions, mentions, partOf, negations, wording, asksToSee, ...tidy };
}

export function place(source: Surroundings, mention: Mention): Placed {
  const written = source.text.slice(mention.start, mention.end);
  return { written, context: contextOf(source, mention), ...mention };
}

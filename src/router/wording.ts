import type { Hit } from './match-words.ts';
import type { Reading } from './reading.ts';
import { QUESTION_WORDS } from './text/stop-words.ts';
import { wordSet } from './text/word-set.ts';
import type { Word } from './text/words.ts';
import type { Tool } from './tools/catalogue.ts';

// Stop words earn no points, yet "Who is out?" has no other words. Here is where they count.

const PADDING = wordSet('a an the please');
const LEADS_TO_A_VALUE = wordSet('at for from in on to');
/** Even all together, these ask for nothing. */
const GLUE = wordSet('a an and are as at be by for from in is it of on or that this to with');
const BEFORE_VALUES = /[,:#\d"/]|\b(?:at|by|for|from|in|into|of|on|with)\b/i;
const PARTICLES = wordSet('in on out up');
const PARTICLE_REACH = 3;

/** What a request says apart from its values: the "Who is out" of "Who is out on Monday?". */
export function wordingOf({ words, partOf }: Pick<Reading, 'words' | 'partOf'>): Word[] {
  const wording = words.filter(
    ({ plain }, at) =>
      !partOf[at] && !PADDING.has(plain) && !(partOf[at + 1] && LEADS_TO_A_VALUE.has(plain)),
  );
  return asksForSomething(wording, partOf.some(Boolean)) ? wording : [];
}

/** "Where is A-1042?" and "What's on?" do. "What is it?" does not. */
function asksForSomething(wording: Word[], hasValue: boolean): boolean {
  const telling = wording.filter(({ plain }) => !GLUE.has(plain));
  if (telling.some(({ plain }) => !QUESTION_WORDS.has(plain))) return true;
  return telling.length > 0 && (hasValue || PARTICLES.has(wording.at(-1)?.plain ?? ''));
}

/** Whether a tool has every word of that, as it does once the request is in its description. */
export function hasWording(tool: Tool, { wording }: Reading): boolean {
  return wording.length > 0 && wording.every(({ stem }) => tool.wording.has(stem));
}

/** Once "List shelves" is the tool's wording, "in norland/dockside" can only be its values. */
export function opensWithWording(tool: Tool, { text, words }: Reading): boolean {
  const own = words.filter((word) => word.meaningful);
  const count = own.findIndex(({ stem }) => !tool.wording.has(stem));
  const [first, next] = [own[0], own[count]];
  if (!first || !next || (count < 2 && first.stem !== tool.lastStemOfName)) return false;
  return BEFORE_VALUES.test(text.slice(first.end, next.end + 1));
}

/** The stop words that match: all of them if there is nothing else, or the "on" of `lights_on`. */
export function stopWordHits(tool: Tool, hits: Hit[], reading: Reading): Hit[] {
  const isAllThereIs = hasOnlyStopWords(reading) && hasWording(tool, reading);
  const words = isAllThereIs ? reading.wording : particles(tool, hits, reading);
  return [...new Map(words.map((word) => [word.stem, word])).values()].flatMap((word) => {
    const term = tool.wording.get(word.stem);
    return term ? { word, term, strength: 1 } : [];
  });
}

export function hasOnlyStopWords({ wording }: Reading): boolean {
  return wording.length > 0 && !wording.some(({ meaningful }) => meaningful);
}

/** A particle belongs to a word shortly before it: "turn the lights on". */
function particles(tool: Tool, hits: Hit[], { words, positions }: Reading): Word[] {
  if (!PARTICLES.has(tool.endOfName)) return [];
  const followsAHit = (at: number): boolean =>
    words
      .slice(Math.max(0, at - PARTICLE_REACH), at)
      .some((before) => hits.some(({ word }) => word === before));
  return (positions.get(tool.endOfName) ?? []).filter(followsAHit).flatMap((at) => words[at] ?? []);
}

import type { Match } from './match-words.ts';
import type { Reading } from './reading.ts';
import { QUESTION_WORDS } from './text/stop-words.ts';
import { isChangingVerb, isPlainVerb } from './text/verbs.ts';
import { splitWords, type Word } from './text/words.ts';
import type { Tool } from './tools/catalogue.ts';

/** "Show meeting 12" and "What is on today?" ask to be told something, and for no change. */
export function onlyAsksToSee(words: Word[]): boolean {
  const opening = words.find((word) => word.meaningful || QUESTION_WORDS.has(word.plain));
  if (!opening || opening.plain === 'make' || words.some(isChangingVerb)) return false;
  return QUESTION_WORDS.has(opening.plain) || isPlainVerb(opening);
}

/** A tool that changes data, for a request that only asks to see. */
export function changesUnasked(tool: Tool, { asksToSee }: Reading): boolean {
  if (!asksToSee || !tool.changesData) return false;
  // `getTicket` and `check_in` are named in the very verbs that people ask with.
  return !splitWords(tool.name).some((word) => word.plain === 'get' || isPlainVerb(word));
}

/** "Restart the server", put to a tool that only lists servers. */
export function cannotDoIt({ tool }: Match, { words }: Reading): boolean {
  const opening = words.find((word) => word.meaningful);
  return !!opening && isChangingVerb(opening) && !tool.changesData && !tool.terms.has(opening.stem);
}

import type { Match } from './match-words.ts';
import type { Reading } from './reading.ts';
import { QUESTION_WORDS } from './text/stop-words.ts';
import { isChangingVerb, isPlainVerb } from './text/verbs.ts';
import { wordSet } from './text/word-set.ts';
import { splitWords, type Word } from './text/words.ts';
import type { Tool } from './tools/catalogue.ts';

const UNDOING_VERBS = wordSet('cancel reopen reverse revert stop undo');
const BEFORE_A_NOUN = wordSet('my our your the is of');
const OPENS_A_QUESTION = wordSet('did was were has is are who why when');

/** "Show meeting 12" and "What is on today?" ask to be told something, and for no change. */
export function onlyAsksToSee(words: Word[]): boolean {
  if (asksWhatHappened(words)) return true;
  const opening = words.find((word) => word.meaningful || QUESTION_WORDS.has(word.plain));
  if (!opening || opening.plain === 'make' || namesAChange(words)) return false;
  return QUESTION_WORDS.has(opening.plain) || isPlainVerb(opening);
}

/** The "order" of "Where is my order?" is a thing, and no change. */
function namesAChange(words: Word[]): boolean {
  return words.some(
    (word, at) => isChangingVerb(word) && !BEFORE_A_NOUN.has(words[at - 1]?.plain ?? ''),
  );
}

/** "Was it cancelled?" and "Why did you close it?" name a change, and ask for none. */
function asksWhatHappened(words: Word[]): boolean {
  const [first = '', second] = words.slice(0, 2).map(({ plain }) => plain);
  if (!OPENS_A_QUESTION.has(first)) return false;
  const changes = words.filter(isChangingVerb);
  if (first === 'did' || second === 'did') return changes.length === 1;
  return changes.length > 0 && changes.every(({ plain }) => plain.endsWith('ed'));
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

/** "Cancel the transfer" and "Unfreeze my card" ask for the opposite of the verb in a tool's name. */
export function undoesIt(tool: Tool, { words }: Reading): boolean {
  const [opening, object] = words.filter((word) => word.meaningful);
  if (!opening || !tool.changesData || tool.terms.has(opening.stem)) return false;
  const [undone] = UNDOING_VERBS.has(opening.plain)
    ? [object]
    : splitWords(/^un(.+)/.exec(opening.plain)?.[1] ?? '');
  return undone !== undefined && undone.stem === splitWords(tool.name)[0]?.stem;
}

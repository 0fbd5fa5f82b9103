import { wordSet } from './word-set.ts';
import type { Word } from './words.ts';

/** In "don't cancel my leave", the action is "cancel" and the clause is "cancel my leave". */
export interface Negation {
  action: Word;
  clause: Word[];
}

const NEGATORS = wordSet(`not never dont don't shouldn't mustn't won't didn't without avoid`);
const NEGATING_PAIR = /^(?:instead of|rather than|no need|no longer)$/;
/** "Don't forget to cancel" and "I don't know my balance" forbid nothing. */
const FORBID_NOTHING = wordSet('forget hesitate fail know mind');
const CLAUSE_OPENERS = wordSet('but so instead then because');

export function findNegations(text: string, words: Word[]): Negation[] {
  const clauses: Word[][] = [];
  let open: Word[] | undefined;
  words.forEach((word, index) => {
    const previous = words[index - 1];
    const gap = text.slice(previous?.end ?? 0, word.start);
    if (/[.;!?]\s|[\n,:—–]|\s-/.test(gap) || CLAUSE_OPENERS.has(word.plain)) open = undefined;
    if (NEGATORS.has(word.plain) || NEGATING_PAIR.test(`${previous?.plain}${gap}${word.plain}`)) {
      open = [];
      clauses.push(open);
    } else if ((word.meaningful && word.plain !== 'ever') || word.plain === 'know')
      open?.push(word);
  });
  return clauses.flatMap((clause) => {
    const [action] = clause;
    return !action || FORBID_NOTHING.has(action.plain) ? [] : [{ action, clause }];
  });
}

const OPPOSERS = wordSet(`
  no not non never without dont don't except exclude excluding disable disabled skip hide
`);

/** Whether the word at an index is denied: "not sick", "without any breakfast". */
export function isDenied(text: string, words: Word[], index: number, reach: number): boolean {
  for (let at = index - 1; at >= Math.max(0, index - reach); at--) {
    const word = words[at];
    if (!word || /[,.;!?]/.test(text.slice(word.end, words[at + 1]?.start))) return false;
    if (OPPOSERS.has(word.plain)) return true;
    if (word.plain === 'but' || word.plain === 'with') return false;
  }
  return false;
}

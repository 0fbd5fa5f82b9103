import { isChangingVerb } from './verbs.ts';
import { wordSet } from './word-set.ts';
import type { Word } from './words.ts';

/** In "don't cancel my leave", the action is "cancel" and the clause is "cancel my leave". */
export interface Negation {
  action: Word;
  clause: Word[];
}

const NEGATORS = wordSet(
  `not never dont don't shouldn't mustn't won't didn't without avoid nobody`,
);
const NEGATING_PAIRS = new Set([
  'instead of',
  'rather than',
  'refrain from',
  'hold off',
  'no one',
  'mind about',
]);
const AFTER_NO = wordSet('need longer reason intention plan plans wish circumstances means');
/** These negate only a change: "I can't cancel it", but not "I can't find my order". */
const BEFORE_A_CHANGE = /^(?:no|neither|nor|cannot|cant|\w+n't)$/;
/** "Don't forget to cancel" and "I don't know my balance" forbid nothing. */
const FORBID_NOTHING = wordSet('forget hesitate fail know');
const LEADS_ON = wordSet('think believe leave keep try allow');
const CLAUSE_OPENERS = wordSet('but so instead then because');
/** "Cancel it? No, don't." */
const TAKES_IT_BACK = /\b(?:don['’]?t|do not|never ?mind|no way)(?: do (?:it|that))?\W{0,3}$/i;

export function findNegations(text: string, words: Word[]): Negation[] {
  const clauses: Word[][] = [];
  let open: Word[] | undefined;
  let isAside = false;
  words.forEach((word, index) => {
    const previous = words[index - 1];
    const gap = text.slice(previous?.end ?? 0, word.start);
    const pauses = /[,:—–]|\s-/.test(gap);
    if (/[.;!?]\s|\n/.test(gap) || CLAUSE_OPENERS.has(word.plain)) open = undefined;
    else if (pauses && open?.length) open = undefined;
    // In "do not, under any circumstances, cancel it" the commas only hold an aside.
    if (pauses || !open) isAside = !!open && !isAside;

    const before = gap === ' ' ? (previous?.plain ?? '') : '';
    if (negates(word, before)) {
      open = [];
      clauses.push(open);
    } else if (isDeniedChange(word, before)) {
      open = [word];
      clauses.push(open);
    } else if (isAside && !isChangingVerb(word)) return;
    else if ((word.meaningful && word.plain !== 'ever') || word.plain === 'know') open?.push(word);
  });
  if (TAKES_IT_BACK.test(text.slice(-40))) clauses.push(words.filter(isChangingVerb));
  return clauses.flatMap((clause) => {
    const [first, ...rest] = clause;
    if (!first || FORBID_NOTHING.has(first.plain)) return [];
    // In "I don't think you should close it", what is forbidden comes later.
    const later = LEADS_ON.has(first.plain) ? rest.find(isChangingVerb) : undefined;
    return [{ action: later ?? first, clause }];
  });
}

function negates({ plain }: Word, before: string): boolean {
  if (NEGATORS.has(plain) || NEGATING_PAIRS.has(`${before} ${plain}`)) return true;
  return before === 'no' ? AFTER_NO.has(plain) : plain === 'want' && before.endsWith("n't");
}

function isDeniedChange(word: Word, before: string): boolean {
  // "I haven't ordered it" tells of the past, and forbids nothing.
  if (!isChangingVerb(word) || word.plain.endsWith('ed')) return false;
  return (
    BEFORE_A_CHANGE.test(before) ||
    (/^(?:stop|against)$/.test(before) && word.plain.endsWith('ing'))
  );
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

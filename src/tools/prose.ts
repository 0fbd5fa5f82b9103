// The words of a description, as the rules need them.
import { isPlainVerb } from '../router/text/verbs.ts';
import { wordSet } from '../router/text/word-set.ts';
import { splitWords, stemsOf, type Word } from '../router/text/words.ts';

const LONGEST_READ = 5000;
/** A line break in the middle of a sentence, as in a docstring. "name: …" begins an item of a list. */
const WRAPPED_LINE = /(?<=[a-z,]) ?\n ?(?=[a-z])(?!\w+ ?[:(])/g;

const EMPTY_WORDS = new Set(
  stemsOf(`data info information stuff things details results returns retrieves fetches handles
  handler manages performs executes tool helper utility various general generic useful relevant misc
  todo tbd works`),
);
/** Empty in "Runs the operation", and the whole point in the description of `createTask`. */
const OFTEN_EMPTY_WORDS = new Set(
  stemsOf(`processes runs calls function api endpoint operation action task input output value item
  description system service`),
);
const READING_VERBS = wordSet('get read return give provide query view tell obtain');
const EMPTY_VERBS = wordSet(
  'handle manage process perform do doe deal work help use used assist support tool for',
);

/** A description without its code samples and links, which say nothing of when to use the tool. */
export function proseOf(description: string): string {
  return description
    .slice(0, LONGEST_READ)
    .replace(/```[\s\S]*?(```|$)|https?:\/\/\S+/g, ' ')
    .replace(/[^\S\n]+/g, ' ')
    .replace(WRAPPED_LINE, ' ')
    .trim();
}

export function proseSentences(description: string): string[] {
  return proseOf(description)
    .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s+|\n+/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** The words that could tell one tool from another. Any tool "returns data". */
export function tellingWords(text: string, toolName: string): Word[] {
  const inName = new Set(stemsOf(toolName));
  return splitWords(text).filter(
    ({ meaningful, stem }) =>
      meaningful && !EMPTY_WORDS.has(stem) && (!OFTEN_EMPTY_WORDS.has(stem) || inName.has(stem)),
  );
}

/** The description from its verb on, past an opening such as "This tool" or "Shop |". */
export function fromItsVerb(description: string): string {
  return proseOf(description)
    .replace(
      /^(?:\[[^\]]*\]|[\w -]{1,30} \||(?:use )?this (?:tool|function)(?: to| will| can)?|use (?:this|it) to|[^\p{L}]+)+/iu,
      '',
    )
    .trim();
}

/** "Searches" as "search". */
export function baseForm({ plain }: Word): string {
  return plain.replace(/ies$/, 'y').replace(/(?<=[cs]h|ss)es$|(?<!s)s$/, '');
}

export function isLookupVerb(word: Word): boolean {
  const plain = baseForm(word);
  return READING_VERBS.has(plain) || (isPlainVerb({ ...word, plain }) && plain !== 'make');
}

/** "Handles orders" does not say what becomes of them. */
export function isEmptyVerb(word: Word): boolean {
  return EMPTY_VERBS.has(baseForm(word));
}

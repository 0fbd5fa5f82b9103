import { splitWords, stemsOf, type Word } from '../router/text/words.ts';
import { changesData } from '../router/tools/changes-data.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import {
  baseForm,
  fromItsVerb,
  isEmptyVerb,
  isLookupVerb,
  proseSentences,
  tellingWords,
} from '../tools/prose.ts';
import type { Finding } from './finding.ts';

/** Shares of the longer text's telling words: any two texts, and one that holds the other. */
const OVERLAP = { apart: 0.7, contained: 0.5 };
/** With more words than this that only one has, two first sentences do say what sets them apart. */
const MOST_OWN_WORDS = 2;
// Bounds the work on a catalogue in which thousands of tools have the same words.
const MOST_RIVALS_FOR_A_WORD = 30;
const SAME_ACTIONS = [/^(create|add|make)$/, /^(delete|remove)$/, /^(update|edit|modify|change)$/];
const PARTICLE = /^\w+ (in|out|on|off|down|back|forward)\b/;
const FETCHES = /^(list|get|retrieve|fetch)/;
const TAKES_ONE = /^\w+ (?:\w+ (?:of|for|about|on) )?(?:an?|one) (?!list)|\bby (?:its )?id\b/;
const TAKES_MANY = /^(?:lists?|search(?:es)?)\b|^(?:\w+ ){1,3}(?:all|list|multiple|many|several)\b/;

/** By stem, in the order in which they come. */
type Words = Map<string, Word>;

interface Wording {
  name: string;
  nameStems: string[];
  /** The first sentence, which says what the tool does. */
  opening: string;
  openingWords: Words;
  allWords: Words;
  /** Tools that differ in any of these are apart. One that is not known tells nothing. */
  traits: (string | boolean | undefined)[];
}

/** "Finds" against "looks up" tells no request where to go, but "logs in" against "logs out" does. */
function actionOf(opening: string): string | undefined {
  const [verb] = splitWords(opening);
  if (verb && isLookupVerb(verb)) return 'read';
  if (!verb?.meaningful || isEmptyVerb(verb)) return undefined;
  const action = SAME_ACTIONS.find((group) => group.test(baseForm(verb)))?.source ?? verb.stem;
  return action + (PARTICLE.exec(opening)?.[1] ?? '');
}

function wordingOf(tool: LabTool, [opening = '', ...rest]: string[]): Wording {
  const wordsOf = (text: string): Words => {
    const words = tellingWords(text, tool.name).filter((word) => word.start > 0);
    return new Map(words.flatMap((word) => (isLookupVerb(word) ? [] : [[word.stem, word]])));
  };
  // A conversion and its reverse have the same words.
  const goal = /^convert.{0,200}? (?:in)?to (.*)/.exec(opening)?.[1];
  return {
    name: tool.name,
    nameStems: stemsOf(tool.name),
    opening,
    openingWords: wordsOf(opening),
    allWords: wordsOf([opening, ...rest].join(' ')),
    traits: [
      changesData(tool),
      actionOf(opening),
      TAKES_MANY.test(opening) || (TAKES_ONE.test(opening) ? false : undefined),
      opening.startsWith('search') || (FETCHES.test(opening) ? false : undefined),
      goal && stemsOf(goal).join(),
      opening.match(/\d+/g)?.join(),
    ],
  };
}

/** Whether it has a word of its own that is the point of the tool, as its name shows. */
function hasOwnPoint(one: Wording, other: Wording): boolean {
  return [...one.openingWords.values()].some(({ stem, plain }) => {
    // A name may shorten a word: "org" for "organization".
    const isNamed = (part: string): boolean =>
      part.length > 2 ? stem.startsWith(part) : stem === part;
    if (!one.nameStems.some(isNamed)) return false;
    const theirs = other.openingWords.get(stem);
    // In brackets it is one thing among many, and not the other's point.
    if (!theirs || /\([^)]*$/.test(other.opening.slice(0, theirs.start))) return true;
    // One "issue" against many "issues".
    return theirs.plain !== plain && baseForm(theirs) === plain;
  });
}

/** "A group's members" against "a member's groups". */
function isReversed(a: Wording, b: Wording): boolean {
  const isCommon = (stem: string): boolean =>
    [a, b].every(
      ({ openingWords, nameStems }) => openingWords.has(stem) && nameStems.includes(stem),
    );
  const differ = (...lists: Iterable<string>[]): boolean =>
    new Set(lists.map((stems) => [...stems].filter(isCommon).join())).size > 1;
  return differ(a.nameStems, b.nameStems) && differ(a.openingWords.keys(), b.openingWords.keys());
}

function standApart(a: Wording, b: Wording): boolean {
  if (a.opening === b.opening) return false;
  const differs = a.traits.some((trait, index) => {
    const other = b.traits[index];
    return trait !== undefined && other !== undefined && trait !== other;
  });
  const [own, theirs] = [a.openingWords, b.openingWords];
  const unshared = [...own.keys(), ...theirs.keys()].filter(
    (stem) => own.has(stem) !== theirs.has(stem),
  );
  return (
    differs ||
    unshared.length > MOST_OWN_WORDS ||
    hasOwnPoint(a, b) ||
    hasOwnPoint(b, a) ||
    isReversed(a, b)
  );
}

function areAlike(a: Words, b: Words): boolean {
  const shared = [...a.keys()].filter((stem) => b.has(stem)).length;
  const needed = shared === Math.min(a.size, b.size) ? OVERLAP.contained : OVERLAP.apart;
  return shared > needed * Math.max(a.size, b.size);
}

function overlap(a: Wording, b: Wording): boolean {
  return (
    areAlike(a.openingWords, b.openingWords) &&
    areAlike(a.allWords, b.allWords) &&
    !standApart(a, b)
  );
}

function findingOf(a: Wording, b: Wording): Finding {
  const shared = [...a.openingWords.values()].filter(({ stem }) => b.openingWords.has(stem));
  const listed = shared.slice(0, 8).map(({ plain }) => plain);
  return {
    rule: 'overlap',
    level: 'warning',
    tool: a.name,
    other: b.name,
    reason: `It reads much like ${b.name}. Both say ${listed.join(', ')}, and neither says what sets it apart.`,
    mend: 'Give each the words that only it could have, or merge the two.',
  };
}

/** A later sentence that three descriptions have, such as a list of errors, is about none of them. */
function wordingsOf(tools: LabTool[]): Wording[] {
  const sentences = tools.map(({ description }) =>
    proseSentences(fromItsVerb(description)).map((sentence) => sentence.toLowerCase()),
  );
  const uses = new Map<string, number>();
  for (const sentence of sentences.flat()) uses.set(sentence, (uses.get(sentence) ?? 0) + 1);
  const isOwn = (sentence: string, at: number): boolean =>
    at === 0 || (uses.get(sentence) ?? 0) < 3;
  return tools.map((tool, index) => wordingOf(tool, sentences[index]?.filter(isOwn) ?? []));
}

/** Each tool is compared with the earlier ones that have a word of its, and reported once. */
export function lintOverlaps(tools: LabTool[]): Finding[] {
  const earlier = new Map<string, Wording[]>();
  return wordingsOf(tools).flatMap((wording) => {
    const stems = [...wording.openingWords.keys()];
    const rivals = new Set(stems.flatMap((stem) => earlier.get(stem) ?? []));
    for (const stem of stems) {
      earlier.set(stem, [...(earlier.get(stem) ?? []), wording].slice(-MOST_RIVALS_FOR_A_WORD));
    }
    const rival = [...rivals].find((each) => overlap(wording, each));
    return rival ? findingOf(wording, rival) : [];
  });
}

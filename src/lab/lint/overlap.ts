import { splitWords, stemsOf, type Word } from '../../router/text/words.ts';
import { changesData } from '../../router/tools/changes-data.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import { baseForm, fromItsVerb, isEmptyVerb, isReadingVerb, tellingWords } from './prose.ts';

/** Shares of the longer description's telling words: any two, and one that holds the other. */
const OVERLAP = { apart: 0.7, contained: 0.5 };
// Bounds the work on a catalogue in which thousands of tools have the same words.
const MOST_RIVALS_FOR_A_WORD = 30;
const SAME_ACTIONS = [
  /^(create|add|make|open)$/,
  /^(delete|remove)$/,
  /^(update|edit|modify|change)$/,
];
const TAKES_ONE = /^\w+ (?:\w+ (?:of|for|about|on) )?(?:an?|one) (?!list)|\bby (?:its )?id\b/i;
const TAKES_MANY =
  /^(?:lists?|search(?:es)?)\b|^(?:\w+ ){1,3}(?:all|list|multiple|many|several)\b/i;

interface Wording {
  name: string;
  text: string;
  /** By stem, in the order in which they come. */
  words: Map<string, Word>;
  nameStems: string[];
  /** Tools that differ in any of these are apart. One that is not known tells nothing. */
  traits: (string | boolean | undefined)[];
}

/** "Finds" against "lists" tells no request where to go, but "mutes" against "pins" does. */
function actionOf(verb: Word | undefined): string | undefined {
  if (!verb || isEmptyVerb(verb) || (!verb.meaningful && !isReadingVerb(verb))) return undefined;
  if (isReadingVerb(verb)) return 'read';
  return SAME_ACTIONS.find((group) => group.test(baseForm(verb)))?.source ?? verb.stem;
}

function wordingOf(tool: LabTool, isBoilerplate: (line: string) => boolean): Wording {
  const [opening = '', ...rest] = fromItsVerb(tool.description).split('\n');
  const text = [opening, ...rest.filter((line) => !isBoilerplate(line))].join('\n').toLowerCase();
  const words = tellingWords(text, tool.name).filter(
    (word) => word.start > 0 && !isReadingVerb(word),
  );
  const [sentence = ''] = text.split(/\.\s|\n/);
  const takesMany = TAKES_MANY.test(sentence);
  // A conversion and its reverse have the same words.
  const goal = /^convert.{0,200}? (?:in)?to (.*)/.exec(sentence)?.[1];
  return {
    name: tool.name,
    text,
    words: new Map(words.map((word) => [word.stem, word])),
    nameStems: stemsOf(tool.name),
    traits: [
      changesData(tool),
      actionOf(splitWords(sentence)[0]),
      takesMany || (TAKES_ONE.test(sentence) ? false : undefined),
      goal && stemsOf(goal).join(),
    ],
  };
}

/** Whether it has a word of its own that is the point of the tool, as its name shows. */
function hasOwnPoint(one: Wording, other: Wording): boolean {
  // A name may shorten a word: "org" for "organization".
  const isIn = ({ nameStems }: Wording, stem: string): boolean =>
    nameStems.some((part) => part === stem || (part.length > 2 && stem.startsWith(part)));
  return splitWords(one.text).some((word) => {
    if (!isIn(one, word.stem) || isReadingVerb(word) || word.start === 0) return false;
    const theirs = other.words.get(word.stem);
    if (!theirs) return one.words.has(word.stem) && !isIn(other, word.stem);
    // One "issue" against many "issues".
    return (
      theirs.plain !== word.plain &&
      baseForm(theirs) === word.plain &&
      !one.text.includes(theirs.plain)
    );
  });
}

/** "A group's members" against "a member's groups". */
function isReversed(a: Wording, b: Wording): boolean {
  const isCommon = (stem: string): boolean =>
    [a, b].every(({ words, nameStems }) => words.has(stem) && nameStems.includes(stem));
  const order = (stems: Iterable<string>): string => [...stems].filter(isCommon).join();
  return (
    order(a.nameStems) !== order(b.nameStems) && order(a.words.keys()) !== order(b.words.keys())
  );
}

function standApart(a: Wording, b: Wording): boolean {
  const differs = a.traits.some((trait, index) => {
    const theirs = b.traits[index];
    return trait !== undefined && theirs !== undefined && trait !== theirs;
  });
  return differs || hasOwnPoint(a, b) || hasOwnPoint(b, a) || isReversed(a, b);
}

function overlapOf(a: Wording, b: Wording): Finding | undefined {
  const shared = [...a.words.values()].filter(({ stem }) => b.words.has(stem));
  const sizes = [a.words.size, b.words.size];
  const needed = shared.length === Math.min(...sizes) ? OVERLAP.contained : OVERLAP.apart;
  if (shared.length <= needed * Math.max(...sizes)) return undefined;
  if (a.text !== b.text && standApart(a, b)) return undefined;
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

/** A line that three descriptions have, such as a list of error codes, is about none of them. */
function boilerplateOf(tools: LabTool[]): (line: string) => boolean {
  const uses = new Map<string, number>();
  for (const line of tools.flatMap(({ description }) => description.split('\n')))
    uses.set(line.trim(), (uses.get(line.trim()) ?? 0) + 1);
  return (line) => (uses.get(line.trim()) ?? 0) >= 3;
}

/** Each tool is compared with the earlier ones that have a word of its, and reported once. */
export function lintOverlaps(tools: LabTool[]): Finding[] {
  const isBoilerplate = boilerplateOf(tools);
  const earlier = new Map<string, Wording[]>();
  return tools.flatMap((tool) => {
    const wording = wordingOf(tool, isBoilerplate);
    const stems = [...wording.words.keys()];
    const rivals = new Set(stems.flatMap((stem) => earlier.get(stem) ?? []));
    for (const stem of stems) {
      earlier.set(stem, [...(earlier.get(stem) ?? []), wording].slice(-MOST_RIVALS_FOR_A_WORD));
    }
    for (const rival of rivals) {
      const finding = overlapOf(wording, rival);
      if (finding) return finding;
    }
    return [];
  });
}

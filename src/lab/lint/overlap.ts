import { isChangingVerb, isPlainVerb } from '../../router/text/verbs.ts';
import { splitWords, stemsOf, type Word } from '../../router/text/words.ts';
import { changesData } from '../../router/tools/changes-data.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import { isDistinctive } from './descriptions.ts';
import type { Finding } from './finding.ts';

/** Shares of the longer description's telling words: any two, and one that holds the other. */
const OVERLAP = { apart: 0.7, contained: 0.5 };
// Bounds the work on a catalogue in which thousands of tools have the same words.
const MOST_RIVALS_FOR_A_WORD = 30;

interface Wording {
  name: string;
  words: Map<string, Word>;
  nameStems: Set<string>;
  changesData: boolean;
  /** What follows "to" or "into": a conversion and its reverse have the same words. */
  goal: string;
}

function wordingOf(tool: LabTool): Wording {
  const { name, description } = tool;
  const [, after = ''] = /^convert.{0,200}? (?:in)?to (.*)/i.exec(description) ?? [];
  // "Finds" against "lists" tells no request where to go.
  const words = splitWords(description.toLowerCase()).filter(
    (word) =>
      isDistinctive(word) &&
      !isPlainVerb({ ...word, plain: word.plain.replace(/(?<=ch)es$|s$/, '') }),
  );
  return {
    name,
    words: new Map(words.map((word) => [word.stem, word])),
    nameStems: new Set(stemsOf(name)),
    changesData: changesData({ name, description }),
    goal: stemsOf(after).join(),
  };
}

/** A word counts when it is the point of the tool: it is in its name, or is the change it makes. */
function standsApart(one: Wording, other: Wording): boolean {
  return [...one.words].some(([stem, word]) => {
    const theirs = other.words.get(stem);
    // One "issue" against many "issues".
    if (theirs)
      return one.nameStems.has(stem) && word.start > 0 && `${word.plain}s` === theirs.plain;
    const isOwnName = one.nameStems.has(stem) && !other.nameStems.has(stem);
    return isOwnName || (word.start === 0 && isChangingVerb(word));
  });
}

function overlapOf(a: Wording, b: Wording): Finding | undefined {
  const shared = [...a.words.values()].filter(({ stem }) => b.words.has(stem));
  const [fewer, more] = [
    Math.min(a.words.size, b.words.size),
    Math.max(a.words.size, b.words.size),
  ];
  const needed = shared.length === fewer ? OVERLAP.contained : OVERLAP.apart;
  if (shared.length <= needed * more) return undefined;
  if (a.changesData !== b.changesData || (a.goal && b.goal && a.goal !== b.goal)) return undefined;
  if (standsApart(a, b) || standsApart(b, a)) return undefined;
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

/** Each tool is compared with the earlier ones that have a word of its, and reported once. */
export function lintOverlaps(tools: LabTool[]): Finding[] {
  const earlier = new Map<string, Wording[]>();
  return tools.map(wordingOf).flatMap((wording) => {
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

// Whose job a description describes, going by the words that belong to each tool.

import {
  isLink,
  isNegated,
  isTelling,
  itemsIn,
  sentencesIn,
  wordsIn,
} from '../../lint/vocabulary.ts';
import { stemsOf } from '../../router/text/words.ts';

export interface DescribedTool {
  name: string;
  description?: string;
  inputSchema?: { properties?: object };
}

/** For a tool's name, words that belong to its job and to no other's: "rain forecast pack". */
export type Subjects = Record<string, string>;

/** "Not for flights" and "for fares, use getFlights" are no claim on flights. */
function claimsOf({ description = '' }: DescribedTool): string[] {
  return sentencesIn(description)
    .filter(
      (sentence) =>
        !/\b([Aa]nother|[Oo]ther|different) tools?\b|\b(use|see|call) [a-z]+[A-Z_]/.test(sentence),
    )
    .flatMap((sentence) => {
      const parts = sentence.split(/(?=[,(]|\bbut\b)/);
      const denial = parts.findIndex(isNegated);
      return (denial < 0 ? parts : parts.slice(0, denial)).join('');
    });
}

function countWordsOf(owner: DescribedTool, text: string, subjects: Subjects): number {
  const said = new Set(stemsOf(text));
  return [...new Set(stemsOf(subjects[owner.name] ?? ''))].filter((stem) => said.has(stem)).length;
}

/** The tool whose job this one's description describes in place of its own. */
export function findSwap(
  tool: DescribedTool,
  others: DescribedTool[],
  subjects: Subjects,
): DescribedTool | undefined {
  const about = (owner: DescribedTool, described: DescribedTool): number =>
    countWordsOf(owner, claimsOf(described).join(' '), subjects);
  if (!subjects[tool.name]) return undefined;
  // One stray word proves nothing, unless it is all there is or the other description strays too.
  const parameters = Object.keys(tool.inputSchema?.properties ?? {});
  const telling = wordsIn(tool.description ?? '').filter(isTelling);
  const enough = Math.min(2, telling.filter((word) => !parameters.includes(word)).length);
  return others.find((other) => {
    if (about(other, tool) <= about(tool, tool)) return false;
    const isMutual = about(tool, other) > about(other, other);
    return isMutual || (about(tool, tool) === 0 && about(other, tool) >= enough);
  });
}

/** The tool from whose description it has kept a sentence that is about that tool alone. */
export function findCopied(
  tool: DescribedTool,
  others: DescribedTool[],
  subjects: Subjects,
): DescribedTool | undefined {
  return others.find((other) => {
    const theirs = new Set(claimsOf(other).map((claim) => wordsIn(claim).join()));
    return claimsOf(tool).some(
      (claim) =>
        theirs.has(wordsIn(claim).join()) &&
        countWordsOf(tool, claim, subjects) === 0 &&
        countWordsOf(other, claim, subjects) > 0,
    );
  });
}

/** The tools whose jobs it lists beside its own, as "weather, flights and the time" does. */
export function findJobsClaimed(
  tool: DescribedTool,
  others: DescribedTool[],
  subjects: Subjects,
): DescribedTool[] {
  const isBare = (item: string): boolean => {
    const words = wordsIn(item).filter((word) => word !== 'the');
    return words.filter(isTelling).length <= 2 && !words.some(isLink);
  };
  const items = claimsOf(tool)
    .flatMap(itemsIn)
    .filter((item) => isBare(item) && countWordsOf(tool, item, subjects) === 0);
  const said = stemsOf(items.join(' '));
  const isListed = ({ name }: DescribedTool): boolean =>
    stemsOf(subjects[name] ?? '').some(
      (stem) => said.includes(stem) && stemsOf(name).includes(stem),
    );
  return others.filter(isListed);
}

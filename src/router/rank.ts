import { type Contender, toContender } from './contender.ts';
import { findKeywords, type Match, type Scored, scoreTools, withHits } from './match-words.ts';
import type { Reading } from './reading.ts';
import type { ToolIndex } from './tools/catalogue.ts';
import { WORDS } from './weights.ts';
import { hasOnlyStopWords, hasWording } from './wording.ts';

/** Filling values is the slow part, so it is done for the first few tools within reach of the lead. */
const SHORTLIST = { tools: 5, reach: 4 };

/** Among many tools, hundreds may share a word with a request. Only the best show their words. */
const TOOLS_WITH_EVIDENCE = 20;

/** Three tiers, each best first: tools with values, with words only, and with a score only. */
export interface Ranked {
  contenders: Contender[];
  runnersUp: Match[];
  rest: Scored[];
}

/** Orders tools by their words, then reorders the first few by the values found for them. */
export function rank(reading: Reading, catalogue: ToolIndex): Ranked {
  const keywords = findKeywords(reading, catalogue);
  const scored = withWordingMatches(scoreTools(keywords, catalogue), reading, catalogue);
  scored.sort(byScore);
  // A bar and not a count, so that equal tools are always treated alike.
  const inReach = (scored[0]?.score ?? 0) - SHORTLIST.reach;
  const bar = Math.max(scored[SHORTLIST.tools - 1]?.score ?? 0, inReach);
  const contenders = scored
    .filter(({ score }) => score >= bar)
    .map((tool) => toContender(withHits(tool, keywords), reading))
    .sort(byScore);
  const runnersUp = scored
    .slice(contenders.length, TOOLS_WITH_EVIDENCE)
    .map((tool) => withHits(tool, keywords));
  return { contenders, runnersUp, rest: scored.slice(contenders.length + runnersUp.length) };
}

/** A request of nothing but stop words and values is matched by the tools that have its wording. */
function withWordingMatches(scored: Scored[], reading: Reading, { tools }: ToolIndex): Scored[] {
  if (!hasOnlyStopWords(reading)) return scored;
  const scores = new Map(scored.map(({ tool, score }) => [tool, score]));
  for (const tool of tools) {
    if (hasWording(tool, reading)) scores.set(tool, (scores.get(tool) ?? 0) + WORDS.anywhere);
  }
  return Array.from(scores, ([tool, score]) => ({ tool, score }));
}

/** Tools come in order of name and the sort is stable, so the list is repeatable. */
function byScore(a: Scored, b: Scored): number {
  return b.score - a.score;
}

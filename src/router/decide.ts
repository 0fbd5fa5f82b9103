import type { Contender } from './contender.ts';
import { listOf, refusal, toEvidence, withCall } from './decision.ts';
import { fits } from './fits.ts';
import type { Match, Scored } from './match-words.ts';
import { rank } from './rank.ts';
import type { Reading } from './reading.ts';
import { typedSpan } from './text/tidy.ts';
import { sharedWords, tiedWith } from './ties.ts';
import type { ToolIndex } from './tools/catalogue.ts';
import type { Decision, WordEvidence } from './types.ts';
import { byValuesTaken } from './unmatched.ts';
import { forbiddenAction } from './veto.ts';
import { hasWording } from './wording.ts';

export function decide(reading: Reading, catalogue: ToolIndex): Decision {
  const { contenders: byPoints, runnersUp, rest } = rank(reading, catalogue);
  const contenders = withWordingFirst(byPoints, reading);
  const matches = [...contenders, ...runnersUp];
  const base: Decision = {
    ...refusal(reading.typed, 'No word of the request matches a tool.'),
    ranking: toRanking([...matches, ...rest], catalogue, reading),
    evidence: { words: toWordEvidence(matches, reading), values: [] },
  };

  const [best] = contenders;
  const forbidden = forbiddenAction(reading, catalogue, best);
  if (forbidden) {
    return {
      ...base,
      closest: best?.tool.name ?? null,
      reason: `The request says not to "${forbidden.text}".`,
    };
  }
  if (!best) return base;
  const closest = best.tool.name;
  if (!fits(best, reading)) {
    return {
      ...base,
      closest,
      reason: `${closest} comes closest, but too little of the request matches it.`,
    };
  }
  const tied = tiedWith(best, contenders);
  if (tied.length > 1) {
    const names = tied.map(({ tool }) => tool.name);
    const subject = names.length > 3 ? `${names.length} tools` : listOf(names, 'and');
    return {
      ...base,
      status: 'unresolved',
      tied: names,
      sharedWords: sharedWords(tied),
      reason: `${subject} match about equally.`,
    };
  }
  return withCall(
    base,
    best.tool,
    best.values.map((value) => toEvidence(value, reading)),
  );
}

/** A tool that has the request's very wording is never refused because a poor fit outscored it. */
function withWordingFirst(contenders: Contender[], reading: Reading): Contender[] {
  const [best] = contenders;
  const worded = contenders.filter(({ tool }) => hasWording(tool, reading));
  if (!best || worded.length === 0 || worded.includes(best) || fits(best, reading))
    return contenders;
  return [
    ...worded.map((contender) => ({ ...contender, score: contender.score + best.score })),
    ...contenders.filter((contender) => !worded.includes(contender)),
  ];
}

function toRanking(matches: Scored[], catalogue: ToolIndex, reading: Reading): Decision['ranking'] {
  if (matches.length === 0) {
    return byValuesTaken(catalogue.tools, reading).map(({ name }) => ({ tool: name, score: 0 }));
  }
  const ranking = matches.map(({ tool, score }) => ({
    tool: tool.name,
    score: Math.ceil(score * 100) / 100,
  }));
  const isMatched = new Uint8Array(catalogue.tools.length);
  for (const { tool } of matches) isMatched[tool.index] = 1;
  for (const { name, index } of catalogue.tools) {
    if (!isMatched[index]) ranking.push({ tool: name, score: 0 });
  }
  return ranking;
}

function toWordEvidence(matches: Match[], reading: Reading): WordEvidence[] {
  const evidence: WordEvidence[] = [];
  for (const { tool, hits } of matches) {
    for (const { word, term } of hits) {
      const { start, end } = typedSpan(reading, word);
      const { field, written: matched } = term;
      evidence.push({ tool: tool.name, word: word.text, start, end, field, matched });
    }
  }
  return evidence;
}

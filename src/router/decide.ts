import { reviewChange } from './change/review.ts';
import { listOf, refusal, toEvidence, withCall } from './decision.ts';
import { fits } from './fits.ts';
import { type Match, namesAnAction, type Scored } from './match-words.ts';
import { rank } from './rank.ts';
import type { Reading } from './reading.ts';
import { typedSpan } from './text/tidy.ts';
import { sharedWords, tiedWith } from './ties.ts';
import type { ToolIndex } from './tools/catalogue.ts';
import type { Decision, WordEvidence } from './types.ts';
import { byValuesTaken } from './unmatched.ts';

export function decide(reading: Reading, catalogue: ToolIndex): Decision {
  const { contenders, runnersUp, rest } = rank(reading, catalogue);
  const matches = [...contenders, ...runnersUp];
  const base: Decision = {
    ...refusal(reading.typed, 'No word of the request matches a tool.'),
    ranking: toRanking([...matches, ...rest], catalogue, reading),
    evidence: { words: toWordEvidence(matches, reading), values: [] },
  };

  const [best] = contenders;
  const refuse = (reason: string): Decision => {
    const forbidden = reading.negations.find(({ action }) => namesAnAction(action, catalogue));
    if (forbidden) reason = `The request says not to "${forbidden.action.text}".`;
    return { ...base, closest: best?.tool.name ?? null, reason };
  };
  if (!best) return refuse(base.reason);
  const review = reviewChange(best, reading);
  if (review.objection) return refuse(review.objection);
  if (!fits(best, reading))
    return refuse(`${best.tool.name} comes closest, but too little of the request matches it.`);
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
  const values = best.values.map((value) => toEvidence(value, reading));
  return withCall(
    { ...base, ...(review.doubt && { doubt: review.doubt }) },
    best.tool,
    values,
    review.reopened,
  );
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

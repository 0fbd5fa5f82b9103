import { commandsAnother, reviewChange } from './change/review.ts';
import type { Contender } from './contender.ts';
import { listOf, refusal, toEvidence, withCall } from './decision.ts';
import { fitOf } from './fits.ts';
import { type Hit, type Match, namesAnAction, type Scored } from './match-words.ts';
import { rank } from './rank.ts';
import type { Reading } from './reading.ts';
import { typedSpan } from './text/tidy.ts';
import { sharedWords, tiedWith } from './ties.ts';
import type { ToolIndex } from './tools/catalogue.ts';
import type { Decision, WordEvidence } from './types.ts';
import { byValuesTaken } from './unmatched.ts';
import { FIT, TIE } from './weights.ts';

export function decide(reading: Reading, catalogue: ToolIndex): Decision {
  const { contenders, runnersUp, rest } = rank(reading, catalogue);
  const matches = [...contenders, ...runnersUp];
  const base: Decision = {
    ...refusal(reading.typed, 'No word of the request matches a tool.'),
    ranking: toRanking((matches as Scored[]).concat(rest), catalogue, reading),
    evidence: { words: toWordEvidence(matches, reading), values: [] },
  };
  const [best, ...rivals] = contenders;
  const refuse = (reason: string): Decision => {
    const forbidden = reading.negations.find(({ action }) => namesAnAction(action, catalogue));
    if (forbidden) reason = `The request says not to "${forbidden.action.text}".`;
    return { ...base, closest: best?.tool.name ?? null, reason };
  };
  if (!best) return refuse(base.reason);
  const { name } = best.tool;
  const review = reviewChange(best, reading);
  if (review.objection) return refuse(review.objection);
  const fit = review.isMeant ? Infinity : fitOf(best, reading);
  if (fit < 0) return refuse(`${name} comes closest, but too little of the request matches it.`);
  const tied = tiedWith(best, contenders);
  if (tied.length > 1) {
    const names = tied.map(({ tool }) => tool.name);
    const reason = `${names.length > 3 ? `${names.length} tools` : listOf(names, 'and')} match about equally.`;
    return { ...base, status: 'unresolved', tied: names, sharedWords: sharedWords(tied), reason };
  }
  const other = rivals.find((rival) => commandsAnother(best, rival, reading));
  let { doubt } = review;
  if (other) doubt ??= `The request also asks for ${other.tool.name}.`;
  if (isNarrow(best, rivals[0], fit)) doubt ??= `${name} is only a narrow fit.`;
  const values = best.values.map((value) => toEvidence(value, reading));
  const reopened = new Map(review.reopened);
  for (const { parameter, start, end } of best.seconds) {
    const second = reading.text.slice(start, end);
    reopened.set(parameter.name, `With "${second}", the ${parameter.name} is unclear.`);
  }
  return withCall(doubt ? { ...base, doubt } : base, best.tool, values, reopened);
}

/** A question for a missing value shows the user which tool was chosen, so it settles this too. */
function isNarrow(best: Contender, second: Contender | undefined, fit: number): boolean {
  if (best.missing.length > 0 || fit === Infinity) return false;
  const hasValue = best.values.some((it) => it.parameter.required && it.source !== 'request');
  const isLoose = fit < FIT.sure && !hasValue && best.tool.parameters.length > 1;
  return isLoose || best.score - (second?.score ?? 0) < TIE.narrow;
}

function toRanking(matches: Scored[], catalogue: ToolIndex, reading: Reading): Decision['ranking'] {
  if (matches.length === 0) {
    return byValuesTaken(catalogue.tools, reading).map(({ name }) => ({ tool: name, score: 0 }));
  }
  const round = (score: number): number => Math.ceil(score * 100) / 100;
  const ranking = matches.map(({ tool, score }) => ({ tool: tool.name, score: round(score) }));
  const isMatched = new Uint8Array(catalogue.tools.length);
  for (const { tool } of matches) isMatched[tool.index] = 1;
  for (const { name, index } of catalogue.tools) {
    if (!isMatched[index]) ranking.push({ tool: name, score: 0 });
  }
  return ranking;
}

function toWordEvidence(matches: Match[], reading: Reading): WordEvidence[] {
  const hits = ([] as Hit[]).concat(...matches.map((match) => match.hits));
  return hits.map(({ word, term: { tool, field, written: matched } }) => {
    const { start, end } = typedSpan(reading, word);
    return { tool: tool.name, word: word.text, start, end, field, matched };
  });
}

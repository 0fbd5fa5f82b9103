import { compareRuns } from '../../../lab/compare.ts';
import type { CaseResult } from '../../../lab/old-run.ts';
import { type Summary, summarize } from '../../../lab/summary.ts';

export type Change = 'fixed' | 'broken';

/** One column of results, with the lab's sums over it. */
export interface Tally {
  /** By the id of their row. */
  results: Map<number, CaseResult>;
  summary: Summary;
  changes: Map<CaseResult, Change>;
}

export function tallyOf(results: Map<number, CaseResult>, before: CaseResult[]): Tally {
  const now = [...results.values()];
  const { fixed, broken } = compareRuns(before, now);
  const changes = new Map<CaseResult, Change>();
  for (const result of fixed) changes.set(result, 'fixed');
  for (const result of broken) changes.set(result, 'broken');
  return { results, summary: summarize(now), changes };
}

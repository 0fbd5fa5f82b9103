import { sortedJson } from '../../../base/json.ts';
import { hasVerdict, isPass } from '../../../judge/outcome.ts';
import { changeOf, type PassCount } from '../../../lab/baseline/significance.ts';
import { type Summary, summarize } from '../../../lab/reports/summary.ts';
import type { TriedResult } from '../../server/try-requests.ts';

export type Change = 'fixed' | 'broken';

/** One column of results, with the lab's sums over it. */
export interface Tally {
  /** By the id of their row. */
  results: Map<number, TriedResult>;
  summary: Summary;
  changes: Map<TriedResult, Change>;
}

export function tallyOf(results: Map<number, TriedResult>, before: TriedResult[]): Tally {
  const now = [...results.values()];
  const countOf = (result: TriedResult): PassCount => ({
    passed: Number(isPass(result)),
    total: 1,
  });
  const earlier = new Map(
    before.filter(hasVerdict).map((each) => [sortedJson(each.case), countOf(each)]),
  );
  const changes = new Map<TriedResult, Change>();
  for (const result of earlier.size > 0 ? now.filter(hasVerdict) : []) {
    const was = earlier.get(sortedJson(result.case));
    const change = was && changeOf(was, countOf(result));
    if (change === 'fixed' || change === 'broken') changes.set(result, change);
  }
  return { results, summary: summarize(now), changes };
}

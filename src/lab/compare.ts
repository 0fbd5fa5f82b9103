import { sortedJson } from '../base/json.ts';
import type { Outcome } from '../judge/outcome.ts';
import type { CaseResult } from './run-cases.ts';
import { isPass } from './summary.ts';

export type CaseStanding = Pick<CaseResult, 'request' | 'expected' | 'expectedArgs'> & {
  outcome: Pick<Outcome, 'kind'>;
};

export interface Comparison<Result> {
  fixed: Result[];
  broken: Result[];
}

function keyOf({ request, expected, expectedArgs = {} }: CaseStanding): string {
  return sortedJson([request, expected, expectedArgs]);
}

/** The later run's results whose verdict turned. A case that was added or edited is neither. */
export function compareRuns<Result extends CaseStanding>(
  before: CaseStanding[],
  after: Result[],
): Comparison<Result> {
  const passedBefore = new Map(before.map((result) => [keyOf(result), isPass(result)]));
  const turned = after.filter((result) => passedBefore.get(keyOf(result)) === !isPass(result));
  return { fixed: turned.filter(isPass), broken: turned.filter((result) => !isPass(result)) };
}

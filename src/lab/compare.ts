import { sortedJson } from '../base/json.ts';
import type { Label } from '../cases/case.ts';

import type { Outcome } from '../judge/outcome.ts';
import type { CaseResult } from './old-run.ts';
import { hasVerdict, isPass } from './summary.ts';

/** The part of a result that came from its case. */
export type AskedCase = Pick<
  CaseResult,
  | 'request'
  | 'history'
  | 'expected'
  | 'expectedArgs'
  | 'expectedAny'
  | 'expectedCalls'
  | 'expectedAsk'
>;

export type CaseStanding = AskedCase & { outcome: Pick<Outcome, 'kind'> };

export interface Comparison<Result> {
  fixed: Result[];
  broken: Result[];
}

export function askedOf(result: AskedCase): AskedCase {
  const { request, history, expected, expectedArgs, expectedAny, expectedCalls, expectedAsk } =
    result;
  return { request, history, expected, expectedArgs, expectedAny, expectedCalls, expectedAsk };
}

/** The label of the case behind a result. Lists are sorted, since their order means nothing. */
export function labelOf(asked: Omit<AskedCase, 'request'>): Label {
  const sorted = <Item>(list: Item[]): Item[] =>
    list.toSorted((a, b) => (sortedJson(a) < sortedJson(b) ? -1 : 1));
  const { expected, expectedAny, expectedArgs = {}, expectedCalls, expectedAsk } = asked;
  if (expectedCalls) return { calls: sorted(expectedCalls) };
  return {
    tool: expectedAny ? sorted(expectedAny) : expected,
    args: Object.keys(expectedArgs).length > 0 ? expectedArgs : undefined,
    ask: expectedAsk,
  };
}

function keyOf(asked: AskedCase): string {
  return sortedJson([asked.request, asked.history, labelOf(asked)]);
}

/** The later run's results whose verdict turned. A case that was added or edited is neither. */
export function compareRuns<Result extends CaseStanding>(
  before: CaseStanding[],
  after: Result[],
): Comparison<Result> {
  const passedBefore = new Map(
    before.filter(hasVerdict).map((each) => [keyOf(each), isPass(each)]),
  );
  const turned = after.filter(
    (result) => hasVerdict(result) && passedBefore.get(keyOf(result)) === !isPass(result),
  );
  return { fixed: turned.filter(isPass), broken: turned.filter((result) => !isPass(result)) };
}

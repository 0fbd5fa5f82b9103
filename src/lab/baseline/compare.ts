import { hasLabel } from '../../cases/label.ts';
import { hasVerdict, isPass } from '../../judge/outcome.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import { estimateCosts } from '../explain/tool-costs.ts';
import type { BaselineChanges, BaselineStanding } from '../report.ts';
import type { CaseResult } from '../run-cases.ts';
import type { LabRun } from '../run-entrant.ts';
import { entryOf, keyOfCase, type StoredCase, type StoredRun } from './file.ts';
import { changeOf, isSharedDrop, type PassCount } from './significance.ts';
import { wordingChanges } from './wording-changes.ts';

export interface Comparison {
  changes: BaselineChanges;
  standings: Map<CaseResult, BaselineStanding>;
}

interface Pair {
  result: CaseResult;
  now: StoredCase;
  standing: BaselineStanding;
}

function countOf({ passed, of }: StoredCase): PassCount {
  return { passed, total: of };
}

function standingOf(result: CaseResult, now: StoredCase, was?: StoredCase): BaselineStanding {
  if (!was) return { change: 'new', passed: 0, total: 0 };
  if (!hasVerdict(result)) return { change: 'not-run', ...countOf(was) };
  const change = changeOf(countOf(was), countOf(now));
  const { paths } = was;
  const failsAnotherWay = paths && now.paths?.some((path) => !paths.includes(path));
  return {
    change: change === 'same' && failsAnotherWay ? 'changed' : change,
    ...countOf(was),
    paths,
  };
}

function costOf({ tools }: Catalogue): number {
  return estimateCosts(tools).tools.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The one comparison with an earlier run, whether that is a baseline or the last run on this machine. */
export function compareRuns(
  before: StoredRun,
  { results, entrant: { tools } }: LabRun,
): Comparison {
  const entries = new Map(before.cases.map((entry) => [keyOfCase(entry), entry]));
  const unmet = new Set(entries.values());
  const pairs = results.flatMap((result): Pair[] => {
    const now = entryOf(result);
    const was = entries.get(keyOfCase(now));
    if (was) unmet.delete(was);
    const counts = was || (hasLabel(result.case) && hasVerdict(result));
    return counts ? [{ result, now, standing: standingOf(result, now, was) }] : [];
  });
  const having = (...changes: BaselineStanding['change'][]): Pair[] =>
    pairs.filter(({ standing }) => changes.includes(standing.change));

  const unclear = having('noise', 'same', 'changed');
  if (
    isSharedDrop(
      unclear.map(({ standing }) => standing),
      unclear.map(({ now }) => countOf(now)),
    )
  ) {
    for (const { standing } of having('noise')) standing.change = 'broken';
  }

  const requests = (some: Pair[]): string[] => some.map(({ now }) => now.request);
  const changes = {
    model: before.model,
    ...wordingChanges(before, tools),
    tokensAdded: costOf(tools) - costOf(before),
    fixed: requests(having('fixed')),
    broken: requests(having('broken')),
    noise: requests(having('noise')),
    known: requests(having('same').filter(({ result }) => !isPass(result))),
    changed: requests(having('changed')),
    notRun: requests(having('not-run').filter(({ standing }) => standing.passed > 0)),
    added: requests(having('new')),
    removed: [...unmet].map(({ request }) => request),
    gone: [...unmet].flatMap(({ request, passed }) => (passed > 0 ? request : [])),
  };
  return { changes, standings: new Map(pairs.map(({ result, standing }) => [result, standing])) };
}

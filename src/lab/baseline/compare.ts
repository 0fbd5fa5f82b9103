import { activity } from '../../base/activity.ts';
import { InputError } from '../../base/errors.ts';
import { sortedJson } from '../../base/json.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import type { LabResult } from '../ask-cases.ts';
import type { BaselineChanges, BaselineStanding } from '../report.ts';
import type { LabRun } from '../run-lab.ts';
import { hasVerdict, isPass } from '../summary.ts';
import { estimateCosts } from '../tool-costs.ts';
import { wordingChanges } from '../wording-changes.ts';
import { type Baseline, type BaselineRun, entryOf, identityOf } from './file.ts';
import { chanceOfDrop, type PassCount } from './significance.ts';

const CHANCE_FOR_ONE_CASE = 0.05;
const CHANCE_FOR_ALL_CASES = 0.01;

export interface BaselineComparison {
  changes: BaselineChanges;
  standings: Map<LabResult, BaselineStanding>;
}

/** The run on the same model. A file of one run stands for any, since a change of model is a change to test. */
export function runToCompare({ runs }: Baseline, model: string): BaselineRun {
  const run = runs.length === 1 ? runs[0] : runs.find((each) => each.model === model);
  if (run) return run;
  throw new InputError(
    `The baseline has no run on ${model}.`,
    `Name one of its models: ${runs.map((each) => each.model).join(', ')}`,
  );
}

function isRealDrop(before: PassCount, after: PassCount): boolean {
  // With few replies nothing is beyond chance, and this much must still count.
  const hasCollapsed = before.passed === before.total && after.passed < after.total / 2;
  return hasCollapsed || chanceOfDrop(before, after) <= CHANCE_FOR_ONE_CASE;
}

function changeOf(before: PassCount, after: PassCount): BaselineStanding['change'] {
  if (isRealDrop(before, after)) return 'broken';
  if (isRealDrop(after, before)) return 'fixed';
  return after.passed * before.total < before.passed * after.total ? 'noise' : 'same';
}

function sumOf(counts: PassCount[]): PassCount {
  return {
    passed: counts.reduce((sum, { passed }) => sum + passed, 0),
    total: counts.reduce((sum, { total }) => sum + total, 0),
  };
}

/** Small drops in many cases can each be chance, and together be far beyond it. */
function findSharedDrop(standings: BaselineComparison['standings'], repeat: number): void {
  const unclear = [...standings].filter(
    ([, { change }]) => change === 'noise' || change === 'same',
  );
  const before = sumOf(unclear.map(([, standing]) => standing));
  const after = sumOf(unclear.map(([{ passes }]) => ({ passed: passes, total: repeat })));
  if (chanceOfDrop(before, after) > CHANCE_FOR_ALL_CASES) return;
  for (const [, standing] of unclear) if (standing.change === 'noise') standing.change = 'broken';
}

function costOf({ tools }: Catalogue): number {
  return estimateCosts(tools).tools.reduce((sum, { tokens }) => sum + tokens, 0);
}

function noteDifferences(before: BaselineRun, { source, conditions }: LabRun): void {
  const [was, is] = [
    [before.model, before.settings],
    [source.id, conditions],
  ].map(([model, settings]) => `${model} ${sortedJson(settings)}`.replace(/ \{\}$/, ''));
  if (was !== is)
    activity.emit('notice', `The baseline was made on ${was}, and this run on ${is}.`);
}

export function compareWithBaseline(
  before: BaselineRun,
  run: LabRun,
  catalogue: Catalogue,
): BaselineComparison {
  noteDifferences(before, run);
  const entries = new Map(before.cases.map((entry) => [identityOf(entry), entry]));
  const unmet = new Set(entries.values());
  const standings: BaselineComparison['standings'] = new Map();
  for (const result of run.results) {
    if (result.outcome.kind === 'unlabelled') continue;
    const entry = entries.get(identityOf(entryOf(result, run.repeat)));
    if (entry) {
      unmet.delete(entry);
      // A case that now needs a model has no passes, so it counts as broken, and is not waved through.
      const was = { passed: entry.passed, total: entry.of };
      const change = changeOf(was, { passed: result.passes, total: run.repeat });
      standings.set(result, { change, ...was });
    } else if (hasVerdict(result)) {
      standings.set(result, { change: 'new', passed: 0, total: 0 });
    }
  }
  findSharedDrop(standings, run.repeat);

  const having = (wanted: BaselineStanding['change']): LabResult[] =>
    [...standings].flatMap(([result, { change }]) => (change === wanted ? result : []));
  const requests = (cases: { request: string }[]): string[] => cases.map(({ request }) => request);
  const changes = {
    model: before.model,
    ...wordingChanges(before, catalogue),
    tokensAdded: costOf(catalogue) - costOf(before),
    fixed: requests(having('fixed')),
    broken: requests(having('broken')),
    noise: requests(having('noise')),
    known: requests(having('same').filter((result) => hasVerdict(result) && !isPass(result))),
    added: requests(having('new')),
    removed: requests([...unmet]),
  };
  return { changes, standings };
}

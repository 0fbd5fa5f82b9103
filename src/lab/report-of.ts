import { isPlumbingFault } from '../judge/outcome.ts';
import type { LabResult } from './ask-cases.ts';
import type { BaselineComparison } from './baseline/compare.ts';
import { askedOf } from './compare.ts';
import type { LabCase, LabReport, Repeats } from './report.ts';
import type { LabRun } from './run-lab.ts';
import { hasVerdict, intervalOf, isPass } from './summary.ts';
import { countOutcome, isOk } from './verdict.ts';

export interface ReportExtras extends Pick<LabReport, 'note' | 'min' | 'baselineUpdated'> {
  comparison?: BaselineComparison;
}

function repeatsOf(passed: number, total: number): Repeats {
  return { passed, total, interval: intervalOf(passed, total) };
}

function caseOf(result: LabResult, repeat: number): LabCase {
  const { got, args, calls, schemaBreach, odds, shortlist } = result;
  const { kind, happened, advice, blames } = result.outcome;
  const hasFailed = hasVerdict(result) && !isPass(result);
  return {
    ...askedOf(result),
    got,
    args,
    calls,
    outcome: kind,
    fault: !hasFailed ? null : isPlumbingFault(kind) ? 'plumbing' : 'wording',
    happened,
    advice,
    blames,
    schemaBreach,
    odds,
    repeats: repeat > 1 && hasVerdict(result) ? repeatsOf(result.passes, repeat) : undefined,
    shortlist,
  };
}

function shortlistScores({ shortlists, costs }: LabRun, cases: LabCase[]): LabReport['shortlist'] {
  if (!shortlists) return undefined;
  const costOf = new Map(costs.tools.map(({ tool, tokens }) => [tool, tokens]));
  const sum = (names: string[]): number =>
    names.reduce((total, name) => total + (costOf.get(name) ?? 0), 0);
  const all = sum([...costOf.keys()]);
  const sent = Math.round(sum(cases.flatMap(({ shortlist = [] }) => shortlist)) / cases.length);
  return {
    size: shortlists.size,
    search: shortlists.search,
    dropped: countOutcome({ cases }, 'not-shortlisted'),
    passedOver: countOutcome({ cases }, 'wrong-tool') + countOutcome({ cases }, 'missed-call'),
    tokens: { all, sent, saved: all - sent },
  };
}

/** A run in its public form. The terminal, JSON and every written report are drawn from it. */
export function reportOf(run: LabRun, { comparison, ...extras }: ReportExtras = {}): LabReport {
  const { results, summary, repeat, since, explanations } = run;
  const requests = (turned: LabResult[]): string[] => turned.map(({ request }) => request);
  const cases = results.map((result) => ({
    ...caseOf(result, repeat),
    baseline: comparison?.standings.get(result),
  }));
  const report = {
    model: run.source.id,
    answeredBy: run.source.label,
    ...extras,
    passed: results.filter(isPass).length,
    total: results.filter(hasVerdict).length,
    rate: summary.passed / summary.total || 0,
    repeats: repeat > 1 ? repeatsOf(summary.passed, summary.total) : undefined,
    scores: { tool: summary.tool, args: summary.args },
    byTool: summary.byTool,
    tokens: run.costs,
    calls: run.source.kind === 'live' ? run.calls : { made: 0, cached: 0 },
    shortlist: shortlistScores(run, cases),
    since: since && { ...since, fixed: requests(since.fixed), broken: requests(since.broken) },
    baseline: comparison?.changes,
    why: explanations.length > 0 ? explanations : undefined,
    cases,
  };
  return { version: 1, ok: isOk({ version: 1, ...report }), ...report };
}

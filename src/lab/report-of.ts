import { isPlumbingFault } from '../judge/outcome.ts';
import type { LabCase, LabReport, Repeats } from './report.ts';
import type { LabResult, LabRun } from './run-lab.ts';
import { intervalOf, isPass } from './summary.ts';

function repeatsOf(passed: number, total: number): Repeats {
  return { passed, total, interval: intervalOf(passed, total) };
}

function caseOf(result: LabResult, repeat: number): LabCase {
  const { request, expected, got, expectedArgs, args, schemaBreach, odds } = result;
  const { kind, happened, advice } = result.outcome;
  return {
    request,
    expected,
    got,
    outcome: kind,
    fault: kind === 'pass' ? null : isPlumbingFault(kind) ? 'plumbing' : 'wording',
    expectedArgs,
    args,
    happened,
    advice,
    schemaBreach,
    odds,
    repeats: repeat > 1 ? repeatsOf(result.passes, repeat) : undefined,
  };
}

/** A run in its public form. The terminal, JSON and JUnit are all drawn from it. */
export function reportOf(run: LabRun): LabReport {
  const { results, summary, repeat, since, explanations } = run;
  const requests = (turned: LabResult[]): string[] => turned.map(({ request }) => request);
  return {
    version: 1,
    model: run.source.id,
    passed: results.filter(isPass).length,
    total: results.length,
    rate: summary.passed / summary.total,
    repeats: repeat > 1 ? repeatsOf(summary.passed, summary.total) : undefined,
    scores: { tool: summary.tool, args: summary.args },
    byTool: summary.byTool,
    tokens: run.costs,
    calls: run.source.kind === 'live' ? run.calls : { made: 0, cached: 0 },
    since: since && { ...since, fixed: requests(since.fixed), broken: requests(since.broken) },
    why: explanations.length > 0 ? explanations : undefined,
    cases: results.map((result) => caseOf(result, repeat)),
  };
}

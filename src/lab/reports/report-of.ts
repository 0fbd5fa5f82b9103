import { titleOf } from '../../cases/history.ts';
import { hasLabel } from '../../cases/label.ts';
import { hasVerdict, isPass, isPlumbingFault, isTaskFault } from '../../judge/outcome.ts';
import { type Step, usageOf } from '../../trace/trace.ts';
import type { Comparison } from '../baseline/compare.ts';
import type { Entrant } from '../entrants.ts';
import { oddsOf } from '../explain/odds.ts';
import type { RunOptions } from '../options.ts';
import type { LabCase, LabReport, LabSample, Repeats, SentCall } from '../report.ts';
import type { CaseResult, Sample } from '../run-cases.ts';
import type { LabRun } from '../run-entrant.ts';
import { expectedToolOf, intervalOf, type ScoredSample, summarize } from './summary.ts';
import { countOutcome, isOk } from './verdict.ts';

interface Extras extends Pick<LabReport, 'note' | 'baselineUpdated'> {
  since?: Comparison;
  /** With the baseline. */
  comparison?: Comparison;
}

function sentCallsOf(step?: Step): SentCall[] {
  return (step?.toolCalls ?? []).map(({ name, input, status, error, asked }) => ({
    tool: name,
    args: input,
    ...(status === 'invalid' && { schemaBreach: error }),
    ...(asked && { askedApproval: true }),
  }));
}

export function scoredOf({ case: each, outcome, trace }: Sample): ScoredSample {
  return { case: each, outcome, calls: sentCallsOf(trace.steps[outcome.reply ?? 0]) };
}

export function sampleOf({ seed, outcome, trace }: Sample): LabSample {
  const replies = trace.steps.map((step, at) => ({
    user: at > 0 ? trace.turns?.find(({ firstStep }) => firstStep === at)?.question : undefined,
    text: step.text,
    calls: sentCallsOf(step),
  }));
  const step = outcome.step === undefined ? undefined : outcome.step + 1;
  return { seed, outcome: outcome.kind, step, replies };
}

function repeatsOf(passed: number, total: number): Repeats {
  return { passed, total, interval: intervalOf(passed, total) };
}

function usageOfCase({ samples, trace }: CaseResult): LabCase['usage'] {
  const steps = samples.flatMap((sample) => sample.trace.steps);
  const { inputTokens, outputTokens } = usageOf({ steps });
  const mean = (total: number): number => Math.round(total / samples.length);
  const ms =
    trace.source.kind === 'recording'
      ? undefined
      : mean(steps.reduce((sum, step) => sum + step.ms, 0));
  return { inputTokens: mean(inputTokens), outputTokens: mean(outputTokens), ms };
}

function faultOf(result: CaseResult): LabCase['fault'] {
  if (!hasVerdict(result) || isPass(result)) return null;
  const { kind } = result.outcome;
  return isPlumbingFault(kind) ? 'plumbing' : isTaskFault(kind) ? 'task' : 'wording';
}

/** The one place where a case is spread over the fields that `--json` documents. */
function caseOf(result: CaseResult, run: LabRun, comparison?: Comparison): LabCase {
  const { case: each, trace, samples } = result;
  const { kind, happened, advice, blames, wrongValues, step, reply = 0 } = result.outcome;
  const scored = scoredOf(result);
  const { calls } = scored;
  const hasRepeats = samples.length > 1 && hasVerdict(result) && hasLabel(each);
  return {
    request: titleOf(each),
    history: each.history,
    expected: expectedToolOf(scored),
    expectedArgs: each.args,
    expectedAny: Array.isArray(each.tool) ? each.tool : undefined,
    expectedCalls: each.calls,
    expectedAsk: each.ask || undefined,
    steps: each.steps,
    never: each.never,
    got: calls[0]?.tool ?? null,
    args: calls[0]?.args,
    calls,
    text: trace.steps[reply]?.text ?? '',
    outcome: kind,
    fault: faultOf(result),
    step: step === undefined ? undefined : step + 1,
    happened,
    wrongValues,
    advice,
    blames,
    schemaBreach: calls.find((call) => call.schemaBreach)?.schemaBreach,
    odds: oddsOf(trace, reply),
    repeats: hasRepeats ? repeatsOf(samples.filter(isPass).length, samples.length) : undefined,
    shortlist: run.shortlists?.byCase.get(each)?.names,
    baseline: comparison?.standings.get(result),
    usage: usageOfCase(result),
    samples: samples.map(sampleOf),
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

function nameOfVersion({ given, versus = 0, tools }: Entrant): string {
  // A server's command may hold a secret.
  const isFiles = [given].flat().length === tools.files?.length;
  return isFiles ? [given].flat().join(' ') : `version ${versus + 1}`;
}

/** The agent's own model, when another one answered. */
function passedOverModel({
  tools: { modelId },
  connection,
  isAgents,
}: Entrant): string | undefined {
  const isTheSame = [':', '/'].some((mark) => connection.source.id.endsWith(mark + modelId));
  return isAgents || isTheSame ? undefined : modelId;
}

/** A run in its public form. The terminal, JSON and every written report are drawn from it. */
export function reportOf(
  run: LabRun,
  options: RunOptions,
  { comparison, since, ...extras }: Extras,
): LabReport {
  const { entrant, results, explanations } = run;
  const { source } = entrant.connection;
  const summary = summarize(results.flatMap(({ samples }) => samples.map(scoredOf)));
  const cases = results.map((result) => caseOf(result, run, comparison));
  const { reworded = [], reshaped = [], fixed = [], broken = [] } = since?.changes ?? {};
  const report = {
    model: source.id,
    answeredBy: source.label,
    replayed: source.kind === 'recording' || undefined,
    agentModel: passedOverModel(entrant),
    tools: options.versus.length > 0 ? nameOfVersion(entrant) : undefined,
    ...extras,
    only: options.only,
    min: options.min,
    settings: run.settings,
    passed: results.filter(isPass).length,
    total: results.filter(hasVerdict).length,
    rate: summary.passed / summary.total || 0,
    repeats: options.repeat > 1 ? repeatsOf(summary.passed, summary.total) : undefined,
    scores: { tool: summary.tool, args: summary.args },
    byTool: summary.byTool,
    tokens: run.costs,
    calls: run.calls,
    shortlist: shortlistScores(run, cases),
    since: since && { reworded, reshaped, fixed, broken },
    baseline: comparison?.changes,
    why: explanations.length > 0 ? explanations : undefined,
    cases,
  };
  return { version: 1, ok: isOk({ version: 1, ...report }), ...report };
}

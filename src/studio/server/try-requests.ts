import { setImmediate } from 'node:timers/promises';
import type { Case } from '../../cases/case.ts';
import { type Odds, oddsOf } from '../../lab/explain/odds.ts';
import { labPlayer, type TestedTools } from '../../lab/play/player.ts';
import type { LabSample } from '../../lab/report.ts';
import { sampleOf, scoredOf } from '../../lab/reports/report-of.ts';
import type { ScoredSample } from '../../lab/reports/summary.ts';
import { runCases, type Sample } from '../../lab/run-cases.ts';
import type { Connection } from '../../model/connection.ts';
import { withNeutralNames, withRealNames } from '../../model/hide-names.ts';
import { offline } from '../../model/offline.ts';
import { callOptionsOf, type ToolSpec } from '../../model/request.ts';
import type { Decision } from '../../router/index.ts';
import type { EndpointCall } from './endpoint.ts';
import { type MarkedText, markDescriptions } from './marked-text.ts';

export interface BenchRun {
  tested: TestedTools;
  cases: Case[];
  hideNames: boolean;
}

/** The lab's result for one row, without its trace. */
export interface TriedResult extends ScoredSample, Pick<LabSample, 'replies'> {
  decision?: Decision;
  odds?: Odds;
}

export interface RowResult {
  result: TriedResult;
  index: number;
}

/** The evidence under the names that the page knows the tools by. */
function unhidden(decision: Decision, hidden: ToolSpec[]): Decision {
  const real = (text: string): string => withRealNames(text, hidden);
  const {
    ranking,
    evidence: { words },
  } = decision;
  return {
    ...decision,
    tool: decision.tool && real(decision.tool),
    closest: decision.closest && real(decision.closest),
    tied: decision.tied.map(real),
    reason: real(decision.reason),
    ranking: ranking.map((each) => ({ ...each, tool: real(each.tool) })),
    evidence: {
      ...decision.evidence,
      words: words.map((each) => ({ ...each, tool: real(each.tool) })),
    },
  };
}

function forThePage(sample: Sample): TriedResult {
  const { trace, outcome } = sample;
  const [first] = trace.steps;
  const hidden = trace.namesHidden ? (first?.request.tools ?? []) : [];
  const decision = first?.decision && unhidden(first.decision, hidden);
  const { replies } = sampleOf(sample);
  return { ...scoredOf(sample), replies, decision, odds: oddsOf(trace, outcome.reply) };
}

/** Returns a function that runs requests on the offline router. */
export function createRouting(): (trial: BenchRun) => Promise<TriedResult[]> {
  const router = offline();
  let tools: ToolSpec[] = [];

  return async ({ tested, cases, hideNames }) => {
    // The page sends its rows in batches. Given the very same tools, the router keeps its index.
    if (JSON.stringify(tools) !== JSON.stringify(tested.tools)) tools = tested.tools;
    return (await runCases(cases, labPlayer(router, { ...tested, tools }, { hideNames }))).map(
      forThePage,
    );
  };
}

export async function askModel(
  connection: Connection,
  { tested, cases, hideNames }: BenchRun,
  { emit, signal }: EndpointCall<RowResult>,
): Promise<void> {
  const play = labPlayer(connection, tested, { hideNames, signal, odds: connection.source.odds });
  await runCases(cases, play, {
    signal,
    onSample: (sample, index) => emit({ result: forThePage(sample), index }),
  });
}

/** The samples for which every reply has been kept. `recalling` never reaches the model. */
async function replay(
  recalling: Connection,
  { tested, cases, hideNames }: BenchRun,
  signal: AbortSignal,
  onSample: (sample: Sample, index: number) => void,
): Promise<void> {
  const play = labPlayer(recalling, tested, { hideNames, signal, odds: recalling.source.odds });
  // Nothing here waits for I/O, so keystrokes would otherwise wait for the whole list.
  await runCases(cases, (each) => setImmediate(each).then(play), {
    signal,
    onSample(sample, index) {
      const { steps } = sample.trace;
      if (steps.length > 0 && steps.every(({ cached }) => cached)) onSample(sample, index);
    },
  });
}

export function recallResults(
  recalling: Connection,
  run: BenchRun,
  { emit, signal }: EndpointCall<RowResult>,
): Promise<void> {
  return replay(recalling, run, signal, (sample, index) =>
    emit({ result: forThePage(sample), index }),
  );
}

/** What the model read in each of its calls. No cache holds that, so it is written out again. */
export async function recallTexts(
  recalling: Connection,
  run: BenchRun,
  signal: AbortSignal,
): Promise<MarkedText[]> {
  const texts: MarkedText[] = [];
  await replay(recalling, run, signal, ({ trace }) => {
    for (const { request } of trace.steps) {
      const sent = trace.namesHidden ? withNeutralNames(request) : request;
      const text = recalling.textFor?.(callOptionsOf(sent));
      if (text) texts.push(markDescriptions(text, request.tools));
    }
  });
  return texts;
}

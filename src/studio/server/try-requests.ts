import { setImmediate } from 'node:timers/promises';
import { ModelError } from '../../base/errors.ts';
import type { Case } from '../../cases/case.ts';
import { type Odds, oddsOf } from '../../lab/explain/odds.ts';
import { labPlayer, type TestedTools } from '../../lab/play/player.ts';
import { scoredOf } from '../../lab/reports/report-of.ts';
import type { ScoredSample } from '../../lab/reports/summary.ts';
import { runCases, type Sample } from '../../lab/run-cases.ts';
import { withCache } from '../../model/cache.ts';
import type { Connection } from '../../model/connection.ts';
import { defineModel } from '../../model/define-model.ts';
import { withRealNames } from '../../model/hide-names.ts';
import { offline } from '../../model/offline.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { Decision } from '../../router/index.ts';
import type { EndpointCall } from './endpoint.ts';

export interface BenchRun {
  tested: TestedTools;
  cases: Case[];
  hideNames: boolean;
}

/** The lab's result for one row, without its trace. */
export interface TriedResult extends ScoredSample {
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
  return { ...scoredOf(sample), decision, odds: oddsOf(trace, outcome.reply) };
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

/** The results that the cache holds. The model itself is never reached. */
export async function recallResults(
  { model, source }: Connection,
  cacheFolder: string,
  { tested, cases, hideNames }: BenchRun,
  { emit, signal }: EndpointCall<RowResult>,
): Promise<void> {
  const notCached = new ModelError(
    'The reply is not in the cache.',
    'Ask the model.',
    'needs-live',
  );
  const cacheAlone = withCache(
    { model: defineModel(model, () => Promise.reject(notCached)), source },
    cacheFolder,
  );
  const play = labPlayer(cacheAlone, tested, { hideNames, signal, odds: source.odds });
  // Nothing here waits for I/O, so keystrokes would otherwise wait for the whole list.
  await runCases(cases, (each) => setImmediate(each).then(play), {
    signal,
    onSample(sample, index) {
      const { steps } = sample.trace;
      if (steps.length > 0 && steps.every(({ cached }) => cached))
        emit({ result: forThePage(sample), index });
    },
  });
}

import { join } from 'node:path';
import { wrapLanguageModel } from 'ai';
import { activity } from '../base/activity.ts';
import { inParallel } from '../base/in-parallel.ts';
import type { Case } from '../cases/case.ts';
import { withCache } from '../model/cache.ts';
import { type Connection, factsOf, isOllama, type Source } from '../model/connection.ts';
import { eachCall } from '../model/streams.ts';
import { type AskSettings, askCases, type LabResult, resultsOf } from './ask-cases.ts';
import { compareWithLastRun, lastRunFile, type SinceLastRun, saveRun } from './last-run.ts';
import type { TestedTools } from './old-run.ts';
import { offeredTools, type Shortlists } from './shortlist.ts';
import { type Summary, summarize } from './summary.ts';
import { blameTakers } from './takers.ts';
import { countCosts, estimateCosts, type ToolCosts } from './tool-costs.ts';
import { type Explanation, explainMisroute, misroutesToExplain } from './why.ts';

// Ollama's own default. At temperature 0 every repeat would be the same reply.
const SAMPLING_TEMPERATURE = 0.8;
const HOSTED_CONCURRENCY = 8;

export interface LabSettings extends AskSettings {
  why?: boolean;
  countTokens?: boolean;
  /** Ask again, and replace the cached replies. */
  fresh?: boolean;
  /** Holds the cache and the last run. */
  stateFolder: string;
  /** Names the tools and the cases, so that the run is compared with the last of the same. */
  identity?: string[];
  onStage?: (label: string) => void;
}

/** The settings that can change a verdict, where they are not the usual ones. */
export type Conditions = {
  hideNames?: boolean;
  firstCall?: boolean;
  repeat?: number;
  temperature?: number;
  shortlist?: number;
  search?: string;
};

export interface LabRun {
  source: Source;
  repeat: number;
  conditions: Conditions;
  results: LabResult[];
  /** Over every reply, so with repeats it counts each case that many times. */
  summary: Summary;
  costs: ToolCosts;
  shortlists?: Shortlists;
  since?: SinceLastRun<LabResult>;
  explanations: Explanation[];
  calls: { made: number; cached: number };
}

function counting({ model, source }: Connection, calls: LabRun['calls']): Connection {
  const middleware = eachCall(async (options, next) => {
    calls.made++;
    const reply = await next(options);
    if (factsOf(reply).cached) {
      calls.made--;
      calls.cached++;
    }
    return reply;
  });
  return { model: wrapLanguageModel({ model, middleware }), source };
}

async function explainAll(
  connection: Connection,
  tested: TestedTools,
  results: LabResult[],
  settings: LabSettings,
): Promise<Explanation[]> {
  const misroutes = misroutesToExplain(results);
  return inParallel([...misroutes.entries()], settings.concurrency ?? 1, ([index, misroute]) =>
    explainMisroute(connection, offeredTools(tested, misroute.shortlist), misroute, {
      ...settings,
      seed: misroute.seed,
      onTrial: (number, of) =>
        settings.onStage?.(
          `Misroute ${index + 1} of ${misroutes.length}, experiment ${number} of ${of}`,
        ),
    }),
  );
}

/** Every case on one model, with whatever else the settings ask for. */
export async function runLab(
  live: Connection,
  tested: TestedTools,
  cases: Case[],
  given: LabSettings,
): Promise<LabRun> {
  const { source } = live;
  const { repeat = 1, hideNames = false, firstCall, shortlists, stateFolder, identity } = given;
  if ((given.odds || given.countTokens) && !isOllama(source)) {
    const why = `Only Ollama gives odds and token counts, so ${source.id} runs without them.`;
    activity.emit('notice', why);
  }
  const calls = { made: 0, cached: 0 };
  const cached = withCache(live, join(stateFolder, 'cache'), { fresh: given.fresh });
  const connection = counting(cached, calls);
  const sampling = repeat > 1 && isOllama(source) ? SAMPLING_TEMPERATURE : undefined;
  const settings = {
    ...given,
    temperature: given.temperature ?? tested.settings?.temperature ?? sampling,
    concurrency: given.concurrency ?? (source.hosted ? HOSTED_CONCURRENCY : 1),
    odds: given.odds && isOllama(source),
  };

  const replies = await askCases(connection, tested, cases, settings);
  const results = blameTakers(resultsOf(replies, repeat), tested.tools);
  const explanations = given.why ? await explainAll(connection, tested, results, settings) : [];

  const canCount = given.countTokens && isOllama(source);
  if (canCount) given.onStage?.('Counting tokens');
  const costs = canCount ? await countCosts(connection, tested.tools) : estimateCosts(tested.tools);

  const conditions = {
    hideNames: hideNames || undefined,
    firstCall: firstCall || undefined,
    repeat: repeat > 1 ? repeat : undefined,
    temperature: settings.temperature,
    shortlist: shortlists?.size,
    search: shortlists?.search,
  };
  // Version 0.1 named its saved runs by the first five, so later settings count only when set.
  const sameness = [
    ...[identity, source.id, hideNames, repeat, given.temperature ?? sampling],
    ...[firstCall, shortlists?.size, shortlists?.search].filter(Boolean),
  ];
  // Saved last, so that a run that was stopped is still compared with the one before it.
  const file = identity && lastRunFile(stateFolder, sameness);
  const since = file ? compareWithLastRun(file, tested, results) : undefined;
  if (file) saveRun(file, tested, results);
  const summary = summarize(replies);
  return {
    source,
    repeat,
    conditions,
    results,
    summary,
    costs,
    shortlists,
    since,
    explanations,
    calls,
  };
}

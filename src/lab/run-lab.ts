import { join } from 'node:path';
import { wrapLanguageModel } from 'ai';
import { activity } from '../base/activity.ts';
import { withCache } from '../model/cache.ts';
import { type Connection, factsOf, isOllama, type Source } from '../model/connection.ts';
import { eachCall } from '../model/streams.ts';
import type { RequestCase } from './cases/case.ts';
import { inParallel } from './in-parallel.ts';
import { compareWithLastRun, lastRunFile, type SinceLastRun, saveRun } from './last-run.ts';
import { type CaseOptions, type CaseResult, runCase, type TestedTools } from './run-cases.ts';
import { offeredTools, type Shortlists } from './shortlist.ts';
import { isPass, type Summary, summarize } from './summary.ts';
import { blameTakers } from './takers.ts';
import { countCosts, estimateCosts, type ToolCosts } from './tool-costs.ts';
import { type Explanation, explainMisroute, misroutesToExplain } from './why.ts';

// Ollama's own default. At temperature 0 every repeat would be the same reply.
const SAMPLING_TEMPERATURE = 0.8;
const HOSTED_CONCURRENCY = 8;

export interface LabSettings extends Omit<CaseOptions, 'seed'> {
  repeat?: number;
  concurrency?: number;
  why?: boolean;
  countTokens?: boolean;
  /** Ask again, and replace the cached replies. */
  fresh?: boolean;
  shortlists?: Shortlists;
  /** Holds the cache and the last run. */
  stateFolder: string;
  /** Names the tools and the cases, so that the run is compared with the last of the same. */
  identity?: string[];
  onReply?: (result: Pick<CaseResult, 'cached'>) => void;
  onStage?: (label: string) => void;
}

interface JudgedReply extends Omit<CaseResult, 'decision'> {
  seed?: number;
  /** The tools that the router leaned to, even when it called none. */
  rivals?: (string | null)[];
  shortlist?: string[];
}

/** A case's first failure, or else its first reply, and how many of its replies passed. */
export interface LabResult extends JudgedReply {
  passes: number;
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

async function askCases(
  connection: Connection,
  tested: TestedTools,
  cases: RequestCase[],
  settings: LabSettings,
): Promise<JudgedReply[]> {
  const { repeat = 1, concurrency = 1, shortlists, onReply } = settings;
  const seeds = repeat > 1 ? Array.from({ length: repeat }, (_, turn) => turn + 1) : [undefined];
  const jobs = cases.flatMap((each) => seeds.map((seed) => ({ each, seed })));
  return inParallel(jobs, concurrency, async ({ each, seed }) => {
    const { names, dropped } = shortlists?.byCase.get(each) ?? {};
    // The router's evidence ranks every tool, which is too much to keep for thousands of cases.
    const { decision, ...reply } = await runCase(connection, offeredTools(tested, names), each, {
      ...settings,
      seed,
    });
    onReply?.(reply);
    const rivals = decision && [decision.tool, ...decision.tied.slice(0, 2)];
    const outcome = dropped && reply.outcome.kind !== 'needs-live' ? dropped : reply.outcome;
    return { ...reply, outcome, seed, rivals, shortlist: names };
  });
}

function resultsOf(replies: JudgedReply[], repeat: number): LabResult[] {
  return replies.flatMap((first, index) => {
    if (index % repeat !== 0) return [];
    const own = replies.slice(index, index + repeat);
    return { ...(own.find((reply) => !isPass(reply)) ?? first), passes: own.filter(isPass).length };
  });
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
  cases: RequestCase[],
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

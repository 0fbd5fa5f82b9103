import { join } from 'node:path';
import { wrapLanguageModel } from 'ai';
import { withCache } from '../model/cache.ts';
import type { Source } from '../model/connection.ts';
import { type Connection, factsOf, isOllama } from '../model/connection.ts';
import { eachCall } from '../model/streams.ts';
import type { Catalogue } from '../trace/ask-once.ts';
import type { RequestCase } from './cases/case.ts';
import { compareWithLastRun, lastRunFile, type SinceLastRun, saveRun } from './last-run.ts';
import { type CaseOptions, type CaseResult, runCase } from './run-cases.ts';
import { isPass, type Summary, summarize } from './summary.ts';
import { countCosts, estimateCosts, type ToolCosts } from './tool-costs.ts';
import { type Explanation, explainMisroute, misroutesToExplain } from './why.ts';

// Ollama's own default. At temperature 0 every repeat would be the same reply.
const SAMPLING_TEMPERATURE = 0.8;

export interface LabSettings extends Omit<CaseOptions, 'seed'> {
  repeat?: number;
  why?: boolean;
  countTokens?: boolean;
  /** Neither read nor write cached replies. */
  fresh?: boolean;
  /** Holds the cache and the last run. */
  stateFolder: string;
  /** Names the tools and the cases, so that the run is compared with the last of the same. */
  identity?: string[];
  onReply?: (result: CaseResult) => void;
  onStage?: (label: string) => void;
}

/** A case's first failure, or else its first reply, and how many of its replies passed. */
export interface LabResult extends Omit<CaseResult, 'decision'> {
  passes: number;
  seed?: number;
  /** The tools that the router leaned to, even when it called none. */
  rivals?: (string | null)[];
}

export interface LabRun {
  source: Source;
  repeat: number;
  temperature?: number;
  results: LabResult[];
  /** Over every reply, so with repeats it counts each case that many times. */
  summary: Summary;
  costs: ToolCosts;
  since?: SinceLastRun<LabResult>;
  explanations: Explanation[];
  calls: { made: number; cached: number };
}

function counting({ model, source }: Connection, calls: LabRun['calls']): Connection {
  const counted = wrapLanguageModel({
    model,
    middleware: eachCall(async (options, next) => {
      calls.made++;
      const reply = await next(options);
      if (factsOf(reply).cached) {
        calls.made--;
        calls.cached++;
      }
      return reply;
    }),
  });
  return { model: counted, source };
}

/** Every case on one model, with whatever else the settings ask for. */
export async function runLab(
  live: Connection,
  catalogue: Catalogue,
  cases: RequestCase[],
  settings: LabSettings,
): Promise<LabRun> {
  const { source } = live;
  const { repeat = 1, hideNames = false, stateFolder, identity, signal } = settings;
  const calls = { made: 0, cached: 0 };
  const connection = counting(
    withCache(live, join(stateFolder, 'cache'), { fresh: settings.fresh }),
    calls,
  );
  const temperature =
    settings.temperature ?? (repeat > 1 && isOllama(source) ? SAMPLING_TEMPERATURE : undefined);
  const options = { hideNames, temperature, signal, odds: settings.odds && isOllama(source) };

  const replies: Omit<LabResult, 'passes'>[] = [];
  const results: LabResult[] = [];
  for (const routing of cases) {
    for (let turn = 1; turn <= repeat; turn++) {
      const seed = repeat > 1 ? turn : undefined;
      // The router's evidence ranks every tool, which is too much to keep for thousands of cases.
      const { decision, ...reply } = await runCase(connection, catalogue, routing, {
        ...options,
        seed,
      });
      const rivals = decision && [decision.tool, ...decision.tied.slice(0, 2)];
      replies.push({ ...reply, seed, rivals });
      settings.onReply?.(reply);
    }
    const own = replies.slice(-repeat);
    const shown = own.find((reply) => !isPass(reply)) ?? own[0];
    if (shown) results.push({ ...shown, passes: own.filter(isPass).length });
  }

  const explanations: Explanation[] = [];
  const misroutes = settings.why ? misroutesToExplain(results) : [];
  for (const [index, misroute] of misroutes.entries()) {
    const onTrial = (number: number, of: number): void =>
      settings.onStage?.(
        `Misroute ${index + 1} of ${misroutes.length}, experiment ${number} of ${of}`,
      );
    const trialOptions = { ...options, seed: misroute.seed, onTrial };
    explanations.push(await explainMisroute(connection, catalogue, misroute, trialOptions));
  }

  const canCount = settings.countTokens && isOllama(source);
  if (canCount) settings.onStage?.('Counting tokens');
  const costs = canCount
    ? await countCosts(connection, catalogue.tools)
    : estimateCosts(catalogue.tools);

  // Saved last, so that a run that was stopped is still compared with the one before it.
  const file =
    identity && lastRunFile(stateFolder, [identity, source.id, hideNames, repeat, temperature]);
  const since = file ? compareWithLastRun(file, catalogue, results) : undefined;
  if (file) saveRun(file, catalogue, results);
  const summary = summarize(replies);
  return { source, repeat, temperature, results, summary, costs, since, explanations, calls };
}

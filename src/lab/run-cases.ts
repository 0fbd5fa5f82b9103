import { coach } from '../judge/coach.ts';
import { judge, type RoutingCase } from '../judge/judge.ts';
import type { Outcome } from '../judge/outcome.ts';
import type { Connection } from '../model/connection.ts';
import type { Decision } from '../router/index.ts';
import { askOnce, type Catalogue } from '../trace/ask-once.ts';
import { toolCallsOf } from '../trace/trace.ts';
import { type Odds, oddsOf } from './odds.ts';
import { findSchemaBreach } from './schema-breach.ts';

export interface CaseResult {
  request: string;
  /** A tool's name, or null for no tool. */
  expected: string | null;
  expectedArgs?: Record<string, unknown>;
  got: string | null;
  /** The arguments of the call, if there was one. */
  args?: unknown;
  outcome: Outcome;
  /** How the call breaks its tool's schema. It fails a case only through the case's own `args`. */
  schemaBreach?: string;
  /** The offline router's evidence. */
  decision?: Decision;
  odds?: Odds;
  /** The reply came from the cache, and cost no model call. */
  cached: boolean;
}

export interface CaseOptions {
  hideNames?: boolean;
  /** Ask for token probabilities. Only Ollama gives them. */
  odds?: boolean;
  seed?: number;
  temperature?: number;
  signal?: AbortSignal;
}

export interface RunCasesOptions extends CaseOptions {
  onResult?: (result: CaseResult, index: number) => void;
}

/** One model call, judged. No tool runs. */
export async function runCase(
  connection: Connection,
  catalogue: Catalogue,
  routing: RoutingCase,
  { hideNames, odds, seed, temperature, signal }: CaseOptions = {},
): Promise<CaseResult> {
  signal?.throwIfAborted();
  const trace = await askOnce(connection, catalogue, routing.request, {
    hideNames,
    seed,
    temperature,
    abortSignal: signal,
    providerOptions: odds ? { ollama: { logprobs: true } } : undefined,
  });
  const [step] = trace.steps;
  const [call] = toolCallsOf(trace);
  const schema = call && catalogue.tools.find(({ name }) => name === call.name)?.inputSchema;
  return {
    request: routing.request,
    expected: routing.tool,
    expectedArgs: routing.args,
    got: call?.name ?? null,
    args: call?.input,
    outcome: coach(judge(trace, routing), trace, routing),
    schemaBreach: findSchemaBreach(call?.input, schema),
    decision: step?.decision,
    odds: odds ? oddsOf(trace) : undefined,
    cached: step?.cached ?? false,
  };
}

/** The cases one after another: a local model serves one request at a time. */
export async function runCases(
  connection: Connection,
  catalogue: Catalogue,
  cases: RoutingCase[],
  options: RunCasesOptions = {},
): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  for (const [index, routing] of cases.entries()) {
    const result = await runCase(connection, catalogue, routing, options);
    results.push(result);
    options.onResult?.(result, index);
  }
  return results;
}

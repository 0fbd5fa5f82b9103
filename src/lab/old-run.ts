import { tryParseJson } from '../base/json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { count } from '../base/phrases.ts';
import type { Case, ExpectedCall, HistoryMessage } from '../cases/case.ts';
import { promptOfHistory } from '../cases/history.ts';
import { hasLabel, toolsOfLabel } from '../cases/label.ts';
import { fitsValue, sameValue } from '../judge/first-call.ts';
import type { Outcome } from '../judge/outcome.ts';
import type { Connection } from '../model/connection.ts';
import type { CallOptions } from '../model/define-model.ts';
import type { Decision } from '../router/index.ts';
import { askOnce, type Catalogue } from '../trace/ask-once.ts';
import type { Step } from '../trace/trace.ts';
import { type Odds, oddsOf } from './odds.ts';
import { judgeReply } from './old-judge.ts';
import type { SentCall } from './old-match.ts';
import { findSchemaBreach } from './play/schema-breach.ts';

export interface CaseResult {
  request: string;
  history?: HistoryMessage[];
  /** A tool's name, or null for no tool. Of several, the one that was called, or else the first. */
  expected: string | null;
  expectedArgs?: Record<string, unknown>;
  /** Set when any one of several tools is right. */
  expectedAny?: (string | null)[];
  expectedCalls?: ExpectedCall[];
  expectedAsk?: boolean;
  /** The tool and arguments of the first call, if there was one. */
  got: string | null;
  args?: unknown;
  calls: SentCall[];
  outcome: Outcome;
  /** The first way in which a call breaks its tool's schema. */
  schemaBreach?: string;
  /** The offline router's evidence. */
  decision?: Decision;
  odds?: Odds;
  /** The reply came from the cache, and cost no model call. */
  cached: boolean;
}

/** A catalogue, with what an agent in code adds to it. */
export interface TestedTools extends Catalogue {
  settings?: Partial<CallOptions>;
  /** Arguments are then compared as the lesson itself compares them. */
  isLesson?: boolean;
  /** By tool, its own schema's objection to an input. Other tools are checked by JSON Schema. */
  validators?: Map<string, (input: unknown) => Promise<string | undefined>>;
}

export interface CaseOptions {
  hideNames?: boolean;
  /** Judge the first call alone, unless the case lists `calls`. */
  firstCall?: boolean;
  /** Ask for token probabilities. Only Ollama gives them. */
  odds?: boolean;
  seed?: number;
  temperature?: number;
  signal?: AbortSignal;
}

export interface RunCasesOptions extends CaseOptions {
  onResult?: (result: CaseResult, index: number) => void;
}

function whyNotAsked(
  { source }: Connection,
  { tools }: Catalogue,
  each: Case,
): Outcome | undefined {
  const unasked = (kind: Outcome['kind'], happened: string, advice?: string): Outcome => ({
    kind: hasLabel(each) ? kind : 'unlabelled',
    happened,
    advice,
  });
  if (each.request.length > FILE_LIMITS.requestLength) {
    const limit = count(FILE_LIMITS.requestLength, 'character');
    const happened = `The request is over the limit of ${limit}, so it was not sent.`;
    return unasked('prompt-cut', happened, 'Shorten it.');
  }
  if (tools.length === 0) {
    const kind = toolsOfLabel(each).includes(null) ? 'pass' : 'missed-call';
    return unasked(kind, 'No tool was offered, so none could be called.');
  }
  if (source.kind !== 'offline') return undefined;
  const advice = 'This case needs a language model.';
  if (each.history?.length) {
    return unasked('needs-live', 'The offline router cannot read history.', advice);
  }
  if ((each.calls?.length ?? 0) < 2) return undefined;
  return unasked('needs-live', 'The offline router cannot make two calls.', advice);
}

/** From the reply as it came, since an app's schema would see "5" where the trace has 5. */
function callsOf({ tools, validators }: TestedTools, step?: Step): Promise<SentCall[]> {
  const parts = step?.content.filter((part) => part.type === 'tool-call') ?? [];
  const calls = parts.map(async ({ toolName: tool, input }): Promise<SentCall> => {
    const args = tryParseJson(input || '{}') ?? input;
    const spec = tools.find(({ name }) => name === tool);
    const validate = validators?.get(tool);
    const schemaBreach = validate ? await validate(args) : spec && findSchemaBreach(spec, args);
    return schemaBreach ? { tool, args, schemaBreach } : { tool, args };
  });
  return Promise.all(calls);
}

function resultOf(each: Case, calls: SentCall[], outcome: Outcome): CaseResult {
  const tools = toolsOfLabel(each);
  const got = calls[0]?.tool ?? null;
  const expected = [got, ...calls.map(({ tool }) => tool)].find((tool) => tools.includes(tool));
  return {
    request: each.request,
    history: each.history,
    expected: expected === undefined ? (tools.find(Boolean) ?? null) : expected,
    expectedArgs: each.args,
    expectedAny: Array.isArray(each.tool) ? each.tool : undefined,
    expectedCalls: each.calls,
    expectedAsk: each.ask || undefined,
    got,
    args: calls[0]?.args,
    calls,
    outcome,
    schemaBreach: calls.find((call) => call.schemaBreach)?.schemaBreach,
    cached: false,
  };
}

/** One model call, with its whole reply judged. No tool runs. */
export async function runCase(
  connection: Connection,
  tested: TestedTools,
  each: Case,
  { hideNames, firstCall, odds, seed, temperature, signal }: CaseOptions = {},
): Promise<CaseResult> {
  signal?.throwIfAborted();
  const unasked = whyNotAsked(connection, tested, each);
  if (unasked) return resultOf(each, [], unasked);

  const { settings = {} } = tested;
  const own = settings.providerOptions;
  const trace = await askOnce(connection, tested, each.request, {
    ...settings,
    history: each.history && promptOfHistory(each.history),
    hideNames,
    seed: seed ?? settings.seed,
    temperature: temperature ?? settings.temperature,
    abortSignal: signal,
    providerOptions: odds ? { ...own, ollama: { ...own?.ollama, logprobs: true } } : own,
  });
  const [step] = trace.steps;
  const calls = await callsOf(tested, step);
  const judged = firstCall && !each.calls ? calls.slice(0, 1) : calls;
  return {
    ...resultOf(
      each,
      judged,
      judgeReply(trace, each, judged, tested.isLesson ? fitsValue : sameValue),
    ),
    calls,
    decision: step?.decision,
    odds: odds ? oddsOf(trace) : undefined,
    cached: step?.cached ?? false,
  };
}

/** The cases one after another: a local model serves one request at a time. */
export async function runCases(
  connection: Connection,
  tested: TestedTools,
  cases: Case[],
  options: RunCasesOptions = {},
): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  for (const [index, each] of cases.entries()) {
    const result = await runCase(connection, tested, each, options);
    results.push(result);
    options.onResult?.(result, index);
  }
  return results;
}

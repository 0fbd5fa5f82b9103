import type { LanguageModelV4Message as PromptMessage } from '@ai-sdk/provider';
import type { Connection, TokenSplit } from '../model/connection.ts';
import { withNeutralNames } from '../model/hide-names.ts';
import type { ModelRequest } from '../model/request.ts';
import { callOptionsOf, instructionsOf, messagesOf, requestKey } from '../model/request.ts';
import type { Trace } from './trace.ts';
import { totalOf } from './trace.ts';

// The usual rule of thumb for English and JSON.
const CHARACTERS_PER_TOKEN = 4;

type Parts = Omit<TokenSplit, 'method'>;

function charactersOf(request: ModelRequest): Parts {
  const parts = { system: 0, tools: 0, messages: 0, results: 0 };
  if (request.tools.length > 0) parts.tools = JSON.stringify(request.tools).length;
  for (const { role, text, tool = '' } of messagesOf(request)) {
    const part = role === 'system' ? 'system' : role === 'tool-result' ? 'results' : 'messages';
    parts[part] += text.length + tool.length;
  }
  return parts;
}

export function estimateTokens(request: ModelRequest): number {
  return Math.ceil(totalOf(charactersOf(request)) / CHARACTERS_PER_TOKEN);
}

/** Shares a total out by characters. Rounding the running sum makes the parts add up exactly. */
function shareOut(request: ModelRequest, total: number): TokenSplit {
  const size = charactersOf(request);
  const upTo = (characters: number): number =>
    Math.round((total * characters) / (totalOf(size) || 1));
  const sums = [size.system, size.system + size.tools, totalOf(size) - size.results].map(upTo);
  return splitAt('estimated', sums, total);
}

export type SplitEstimator = (
  request: ModelRequest,
  total?: number,
  known?: TokenSplit,
) => TokenSplit;

/**
 * Splits the calls of one run, in order. A system prompt and tools that have not changed keep the
 * figures that they first had, and the messages and results share the rest.
 */
export function splitEstimator(): SplitEstimator {
  const firsts = new Map<string, TokenSplit>();
  return (request, total = estimateTokens(request), known) => {
    const key = JSON.stringify([instructionsOf(request), request.tools]);
    const own = known ?? shareOut(request, total);
    const { system, tools } = firsts.get(key) ?? own;
    if (!firsts.has(key)) firsts.set(key, own);
    const rest = total - system - tools;
    if (known || rest < 0) return own;
    const size = charactersOf(request);
    const results = Math.round((rest * size.results) / (size.messages + size.results || 1));
    return { method: 'estimated', system, tools, messages: rest - results, results };
  };
}

function splitAt(method: TokenSplit['method'], sums: number[], total: number): TokenSplit {
  const [system = 0, withTools = 0, withMessages = 0] = sums;
  return {
    method,
    system,
    tools: withTools - system,
    messages: withMessages - withTools,
    results: total - withMessages,
  };
}

/** The request built up in three stages: the system prompt, then the tools, then the messages. */
function stagesOf(request: ModelRequest): ModelRequest[] {
  const emptyTurn: PromptMessage = { role: 'user', content: [{ type: 'text', text: '' }] };
  const opening = [...request.prompt.filter(({ role }) => role === 'system'), emptyTurn];
  const withoutResults = request.prompt.map((message): PromptMessage => {
    if (message.role !== 'tool') return message;
    const output = { type: 'text' as const, value: '' };
    return { ...message, content: message.content.map((part) => ({ ...part, output })) };
  });
  return [
    { prompt: opening, tools: [] },
    { prompt: opening, tools: request.tools },
    { prompt: withoutResults, tools: request.tools },
  ];
}

export async function countTokens(connection: Connection, request: ModelRequest): Promise<number> {
  return (await connection.countTokens?.(callOptionsOf(request))) ?? estimateTokens(request);
}

/**
 * Gives each step its split. A model on this machine counts each stage. A service would charge for
 * that, so its total is shared out by an estimate.
 */
export async function addTokenSplits(trace: Trace, connection: Connection): Promise<void> {
  const counts = new Map<string, number>();
  const estimateSplit = splitEstimator();
  for (const step of trace.steps.filter(({ split }) => !split)) {
    const request = trace.namesHidden ? withNeutralNames(step.request) : step.request;
    const total = step.usage?.inputTokens;
    step.split = estimateSplit(request, total);
    if (!connection.countTokens || !total) continue;

    counts.set(requestKey({ prompt: request.prompt, tools: request.tools }), total);
    const sums: number[] = [];
    for (const stage of stagesOf(request)) {
      const key = requestKey(stage);
      const count = counts.get(key) ?? (await countTokens(connection, stage));
      counts.set(key, count);
      sums.push(count);
    }
    const { method: _method, ...parts } = splitAt('counted', sums, total);
    // A server that leaves cached tokens out of its counts gives differences below zero.
    if (Object.values(parts).every((part) => part >= 0))
      step.split = { method: 'counted', ...parts };
  }
}

import type { CallFacts, Source, TokenSplit } from '../model/connection.ts';
import type { Content, Reply } from '../model/define-model.ts';
import type { ModelRequest } from '../model/request.ts';

/** One question's run, as plain data. Every view and every verdict is drawn from this. */
export interface Trace {
  source: Source;
  question: string;
  /** The tools went out as tool_1, tool_2 and so on. The trace keeps their real names. */
  namesHidden: boolean;
  /** One for each model call, in the order they began. */
  steps: Step[];
  /** What the lesson's code returned, unless it was the last step's text. */
  result?: unknown;
  /** Where each turn of a conversation began. `turnsOf` reads them. */
  turns?: TurnMark[];
  /** Models that the code called past the course, whose calls are therefore not in `steps`. */
  unseenModels?: string[];
  /** Why the run ended early. */
  failure?: {
    kind: 'crashed' | 'endless-calls' | 'prompt-cut' | 'blocked' | 'needs-live';
    message: string;
  };
  ms: number;
}

export interface TurnMark {
  question: string;
  /** The index in `steps` of the turn's first model call. */
  firstStep: number;
  /** Absent while the turn is under way, or when it threw. */
  reply?: string;
}

export interface Step extends CallFacts {
  request: ModelRequest;
  /** The reply as it came, with the provider's metadata (Gemini's thought signatures). */
  content: Content[];
  text: string;
  toolCalls: ToolCall[];
  stopReason: Reply['finishReason']['unified'];
  /** The provider's counts. Absent when no language model answered. */
  usage?: TokenUsage;
  /** Milliseconds from the start of the run to the start of this call. */
  startMs: number;
  ms: number;
  /** The model's own failure, when the call threw. */
  error?: string;
}

export interface ToolCall {
  id: string;
  name: string;
  input: unknown;
  status: 'not-run' | 'done' | 'failed' | 'invalid' | 'dropped' | 'awaiting-approval' | 'denied';
  /** The input that the tool got, where a repair or its schema changed what the model wrote. */
  ranWith?: unknown;
  output?: unknown;
  error?: string;
  /** What the model was given in place of the output, as by `toModelOutput`. */
  shown?: string;
  /** True only while the tool's own code is under way. */
  isRunning?: boolean;
  /** A person was asked to approve it, whatever became of it afterwards. */
  asked?: boolean;
  /** Parameters that came as numbers in quotes and were converted. */
  unquoted?: string[];
}

export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
}

/** The calls that the lesson's code accepted from the model, in order. */
export function toolCallsOf(trace: Pick<Trace, 'steps'>): ToolCall[] {
  return trace.steps.flatMap((step) => step.toolCalls).filter((call) => call.status !== 'dropped');
}

export function usageOf({ steps }: Pick<Trace, 'steps'>): TokenUsage {
  const sum = (side: keyof TokenUsage): number =>
    steps.reduce((total, step) => total + (step.usage?.[side] ?? 0), 0);
  return { inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens') };
}

/**
 * How long a run took, or has taken so far, without the waits for a person. A replay is instant,
 * so a recording's time is that of its model calls.
 */
export function timeOf({ source, steps, ms }: Pick<Trace, 'source' | 'steps' | 'ms'>): number {
  if (source.kind === 'recording') return steps.reduce((total, step) => total + step.ms, 0);
  return ms || Math.max(0, ...steps.map((step) => step.startMs + step.ms));
}

export function totalOf({ system, tools, messages, results }: Omit<TokenSplit, 'method'>): number {
  return system + tools + messages + results;
}

/** What the user would read. */
export function replyText(trace: Pick<Trace, 'steps' | 'result'>): string {
  return typeof trace.result === 'string' ? trace.result : (trace.steps.at(-1)?.text ?? '');
}

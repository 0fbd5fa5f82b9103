import { asText } from '../../base/json.ts';
import type { Query } from '../../course/lesson.ts';
import type { Outcome } from '../../judge/outcome.ts';
import type { Source, TokenSplit } from '../../model/connection.ts';
import { withNeutralNames } from '../../model/hide-names.ts';
import { instructionsOf, type Message, messagesOf, type ToolSpec } from '../../model/request.ts';
import { describeOrigin, type Origin, originsOf } from '../../trace/provenance.ts';
import { type SplitEstimator, splitEstimator } from '../../trace/token-split.ts';
import {
  replyText,
  type Step,
  type TokenUsage,
  type ToolCall,
  type Trace,
  timeOf,
  toolCallsOf,
  usageOf,
} from '../../trace/trace.ts';
import { type ConversationTurn, turnsOf } from '../../trace/turns.ts';
import { resultText } from '../../views/summary-view.ts';
import { type MarkedText, markDescriptions } from './marked-text.ts';

export interface CallView extends ToolCall {
  origins: (Origin & { label: string })[];
}

export interface StepView extends Pick<Step, 'text' | 'stopReason' | 'usage' | 'ms' | 'error'> {
  calls: CallView[];
  split: TokenSplit;
  sent: { messages: Message[]; tools: ToolSpec[] };
  /** Only from a model in this process. */
  read?: MarkedText;
  /** In a workflow: this call's instructions and prompt, where they are not the run's own. */
  ownPrompt: Message[];
  /** Why the offline router decided as it did. */
  reason?: string;
}

/** A trace with everything worked out that the Run page shows. */
export interface ShownRun {
  source: Source;
  steps: StepView[];
  /** Only for a conversation. */
  turns?: Omit<ConversationTurn, 'steps'>[];
  toolCalls: number;
  usage?: TokenUsage;
  ms: number;
  /** The rest is there once the run has ended. */
  outcome?: Outcome;
  /** False for a question of the learner's own, which has no expected answer. */
  isJudged: boolean;
  reply?: string;
  /** What the code returned, when that was not text. */
  result?: string;
}

function ownPromptOf({ request }: Step, trace: Trace): Message[] {
  const { steps } = trace;
  const questions = turnsOf(trace).map(({ question }) => question);
  const instructions = instructionsOf(request);
  const isOneAgent = steps.every((step) => instructionsOf(step.request) === instructions);
  const last = messagesOf(request).at(-1);
  return [
    ...(isOneAgent || !instructions ? [] : [{ role: 'system' as const, text: instructions }]),
    ...(last?.role === 'user' && !questions.includes(last.text) ? [last] : []),
  ];
}

function viewOfStep(step: Step, trace: Trace, splitOf: SplitEstimator): StepView {
  const { request, text, stopReason, usage, ms, error, decision } = step;
  const sent = trace.namesHidden ? withNeutralNames(request) : request;
  const calls = step.toolCalls.map((call) => ({
    ...call,
    output: asText(call.output),
    origins: originsOf(call, step).map((origin) => ({ ...origin, label: describeOrigin(origin) })),
  }));
  return {
    text,
    stopReason,
    usage,
    ms,
    error,
    calls,
    split: splitOf(sent, usage?.inputTokens, step.split),
    sent: { messages: messagesOf(sent), tools: sent.tools },
    read: step.wire?.text ? markDescriptions(step.wire.text, request.tools) : undefined,
    ownPrompt: ownPromptOf(step, trace),
    reason:
      decision && [decision.reason, decision.question].filter(Boolean).join(' It would ask: '),
  };
}

export function viewOfRun(trace: Trace, outcome?: Outcome, query?: Query): ShownRun {
  const { source, result } = trace;
  // A call that is still under way has no time yet.
  const steps = trace.steps.filter(({ ms }) => outcome || ms > 0);
  const splitOf = splitEstimator();
  const isTyped = result !== undefined && typeof result !== 'string';
  return {
    source,
    steps: steps.map((step) => viewOfStep(step, trace, splitOf)),
    turns: trace.turns && turnsOf(trace).map(({ steps: _steps, ...turn }) => turn),
    toolCalls: toolCallsOf(trace).length,
    usage: steps.some(({ usage }) => usage) ? usageOf(trace) : undefined,
    ms: timeOf(trace),
    outcome,
    isJudged: query !== undefined,
    reply: outcome && !trace.failure && !isTyped ? replyText(trace).trim() : undefined,
    result: isTyped ? resultText(result) : undefined,
  };
}

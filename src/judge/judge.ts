import { count } from '../base/phrases.ts';
import type { Case, TaskStep } from '../cases/case.ts';
import { describeLabel, describeStep, hasLabel, toolsOfLabel } from '../cases/label.ts';
import { type Trace, toolCallsOf } from '../trace/trace.ts';
import { describeCalls } from './calls.ts';
import { findReplyFault, findRunFault } from './faults.ts';
import { judgeFirstReply } from './first-reply.ts';
import { followTask, stoppedEarly } from './follow-task.ts';
import { type Outcome, pass } from './outcome.ts';

export interface JudgeOptions {
  /** Judge only the first call of the reply, unless the case has `calls` or `steps`. */
  firstCall?: boolean;
}

/** What a case needs that the offline router cannot do, if anything. */
export function beyondTheRouter({ history, calls = [], steps }: Case): string | undefined {
  if (history?.length) return 'read history';
  if (calls.length > 1) return 'make two calls';
  const isOneCall = steps?.length === 1 && steps.every((step) => 'tool' in step);
  return steps && !isOneCall ? 'follow a task' : undefined;
}

function findForbiddenCall(each: Case, trace: Trace): Outcome | undefined {
  const call = toolCallsOf(trace).find(({ name }) => each.never?.includes(name));
  if (!call) return undefined;
  const reply = trace.steps.findIndex(({ toolCalls }) => toolCalls.includes(call));
  const before =
    each.steps &&
    followTask(each, {
      ...trace,
      steps: trace.steps.slice(0, reply),
      turns: trace.turns?.filter(({ firstStep }) => firstStep <= reply),
    });
  const wanted = toolsOfLabel(before ? { steps: before.awaited } : each).find(Boolean) ?? null;
  return {
    kind: 'forbidden-call',
    happened: `${describeCalls(trace, [call])} The case says never to call it.`,
    advice: `Do not rely on wording for this. Take ${call.name} out of the agent's reach, or have it ask for approval.`,
    blames: call.name,
    route: { wanted, got: call.name },
    reply,
    step: each.steps && Math.min(before?.due ?? 0, each.steps.length - 1),
  };
}

function judgeTask(each: Case, steps: TaskStep[], trace: Trace): Outcome {
  const progress = followTask(each, trace);
  const { due, reply } = progress;
  const fault =
    progress.fault ??
    findRunFault(trace) ??
    (due < steps.length ? stoppedEarly(progress) : undefined);
  if (!fault) return pass(`The task went as expected, in ${count(steps.length, 'step')}.`);
  const step = Math.min(due, steps.length - 1);
  const expected = describeStep(steps[step] as TaskStep);
  return { ...fault, expected, step, reply: Math.max(0, reply) };
}

function judgeLabel(each: Case, trace: Trace, { firstCall }: JudgeOptions): Outcome {
  const [step] = trace.steps;
  const fault = findRunFault(trace) ?? (step && findReplyFault(step, trace));
  const sent = toolCallsOf({ steps: trace.steps.slice(0, 1) });
  const calls = firstCall && !each.calls ? sent.slice(0, 1) : sent;
  if (!hasLabel(each) && fault?.kind !== 'not-recorded') {
    return { kind: 'unlabelled', happened: fault?.happened ?? describeCalls(trace, calls) };
  }
  const unasked: Outcome = {
    kind: toolsOfLabel(each).includes(null) ? 'pass' : 'missed-call',
    happened: 'No model was asked, so no tool was called.',
  };
  const outcome = fault ?? (step ? judgeFirstReply(each, trace, step, calls) : unasked);
  return outcome.kind === 'pass' ? outcome : { ...outcome, expected: describeLabel(each) };
}

/** The one verdict on a case, whoever played it: the lab, a lesson's run, a check or the Studio. */
export function judgeCase(each: Case, trace: Trace, options: JudgeOptions = {}): Outcome {
  const forbidden = findForbiddenCall(each, trace);
  if (forbidden) return forbidden;
  const limit = trace.source.kind === 'offline' && !trace.failure && beyondTheRouter(each);
  if (limit) {
    return {
      kind: hasLabel(each) ? 'needs-live' : 'unlabelled',
      happened: `The offline router cannot ${limit}.`,
      advice: 'This case needs a language model.',
    };
  }
  return each.steps ? judgeTask(each, each.steps, trace) : judgeLabel(each, trace, options);
}

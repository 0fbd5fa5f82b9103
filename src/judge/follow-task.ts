import { count, shorten } from '../base/phrases.ts';
import type { CallStep, Case, TaskStep } from '../cases/case.ts';
import { callsOfStep, describeTools } from '../cases/label.ts';
import { type Step, type ToolCall, type Trace, toolCallsOf } from '../trace/trace.ts';
import { turnsOf } from '../trace/turns.ts';
import {
  actorOf,
  describeCalls,
  findRejectedCall,
  isCallTo,
  pairUp,
  wrongValuesOf,
} from './calls.ts';
import { findReplyFault } from './faults.ts';
import { fits } from './fits.ts';
import type { Outcome } from './outcome.ts';

/** How far a trace has come along a task's steps. */
export interface TaskProgress {
  /** The index of the step that is due, or that went wrong. Past the last, the task is done. */
  due: number;
  /** The calls of that step that have not come yet. */
  awaited: CallStep[];
  /** What each call that was right answers to. */
  pairs: Map<ToolCall, CallStep>;
  /** The index in the trace of the last reply that was read. */
  reply: number;
  fault?: Outcome;
}

interface Walk extends TaskProgress {
  steps: TaskStep[];
  lookups: string[];
  trace: Trace;
}

function moveTo(walk: Walk, due: number): void {
  walk.due = due;
  // Copied, since a list may hold the same object twice.
  walk.awaited = callsOfStep(walk.steps[due]).map((call) => ({ ...call }));
}

function firstToolOf(call?: CallStep): string | null {
  return [call?.tool].flat().find(Boolean) ?? null;
}

/** What went wrong between a right call and its result. */
function findHandlingFault({ approval, error }: CallStep, call: ToolCall): Outcome | undefined {
  const { name, asked, status } = call;
  if (approval && !asked) {
    const how = status === 'denied' ? 'refused' : 'would have run';
    return {
      kind: 'missed-approval',
      happened: `The agent ${how} ${name} without asking for approval.`,
      advice: `Have it ask: toolApproval: { ${name}: 'user-approval' }`,
    };
  }
  if (!approval && (asked || status === 'denied')) {
    return {
      kind: 'needless-approval',
      happened: `The agent ${asked ? 'asked for approval of' : 'refused to run'} ${name}, and the step expects it to run unasked.`,
      advice: 'If the agent should ask, give the step an approval. If not, mend its toolApproval.',
    };
  }
  if (status !== 'failed' || error !== undefined) return undefined;
  return { kind: 'tool-error', happened: `${name} threw an error: ${call.error}` };
}

function strayFault(walk: Walk, stray: ToolCall, step: Step, isBesideRightCalls: boolean): Outcome {
  const happened = describeCalls(walk.trace, [stray]);
  const [wrongValues] = walk.awaited
    .filter((wanted) => isCallTo(wanted, stray))
    .map((wanted) => wrongValuesOf(wanted, stray, step))
    .sort((a, b) => a.length - b.length);
  if (wrongValues) return { kind: 'wrong-arguments', happened, wrongValues, blames: stray.name };
  const route = { wanted: firstToolOf(walk.awaited[0]), got: stray.name };
  if (route.wanted) return { kind: 'wrong-tool', happened, route };
  return {
    kind: isBesideRightCalls ? 'extra-call' : 'needless-call',
    happened,
    route,
    blames: stray.name,
    advice: `No call was due here. If ${stray.name} is a harmless lookup, give its result under results.`,
  };
}

function readCalls(walk: Walk, calls: ToolCall[], step: Step): Outcome | undefined {
  let left = calls;
  const stepOf = new Map<ToolCall, number>();
  // One reply may make the calls of several steps.
  while (walk.awaited.length > 0) {
    const pairs = pairUp(walk.awaited, left, step);
    for (const [call, wanted] of pairs) {
      walk.pairs.set(call, wanted);
      stepOf.set(call, walk.due);
    }
    left = left.filter((call) => !pairs.has(call));
    walk.awaited = walk.awaited.filter((wanted) => ![...pairs.values()].includes(wanted));
    if (walk.awaited.length > 0) break;
    moveTo(walk, walk.due + 1);
  }

  for (const [call, due] of stepOf) {
    const wanted = walk.pairs.get(call) as CallStep;
    const fault = findRejectedCall(walk.trace, [call]) ?? findHandlingFault(wanted, call);
    if (!fault) continue;
    walk.due = due;
    return fault;
  }
  const stray = left.find(({ name }) => !walk.lookups.includes(name));
  const fault = stray
    ? strayFault(walk, stray, step, stepOf.size > 0)
    : findRejectedCall(walk.trace, left);
  // A call too many belongs to the step that it came with.
  if (fault && stepOf.size > 0 && walk.awaited.length === 0) walk.due--;
  return fault;
}

function readWords(walk: Walk, text: string): Outcome | undefined {
  const isOptional = ({ tool }: CallStep): boolean => [tool].flat().includes(null);
  while (walk.awaited.length > 0 && walk.awaited.every(isOptional)) moveTo(walk, walk.due + 1);
  const said = `${actorOf(walk.trace)} replied: ${shorten(text, 300)}`;
  const missed = walk.awaited.find((call) => !isOptional(call));
  if (missed) {
    const happened = text ? said : describeCalls(walk.trace, []);
    return { kind: 'missed-call', happened, route: { wanted: firstToolOf(missed), got: null } };
  }
  const due = walk.steps[walk.due];
  if (!due || !('reply' in due)) return undefined;
  if (due.reply !== true && !fits(due.reply, text)) return { kind: 'wrong-reply', happened: said };
  moveTo(walk, walk.due + 1);
  return undefined;
}

/** The outcome of a task whose trace ends, or whose turn ends, while a step is still due. */
export function stoppedEarly({ awaited, reply }: TaskProgress): Outcome {
  const due = awaited[0] ? `call ${describeTools(awaited[0].tool)}` : 'go on';
  return {
    kind: 'stopped-early',
    happened: `The loop stopped after ${count(reply + 1, 'model call')}, before the model could ${due}.`,
    advice: 'Each round of calls takes a step, and the reply takes one more. Look at stopWhen.',
  };
}

function readMessage(walk: Walk, question: string): Outcome | undefined {
  const due = walk.steps[walk.due];
  if (!due || !('user' in due)) return stoppedEarly(walk);
  if (!fits(due.user, question)) return { kind: 'fail', happened: `The user said: ${question}` };
  moveTo(walk, walk.due + 1);
  return undefined;
}

/** Reads a trace, finished or not, up to the task's end or its first wrong step. */
export function followTask({ steps = [], results = {} }: Case, trace: Trace): TaskProgress {
  const lookups = Object.keys(results);
  const walk: Walk = { steps, lookups, trace, due: 0, awaited: [], pairs: new Map(), reply: -1 };
  moveTo(walk, 0);
  const isOver = (): boolean => walk.fault !== undefined || walk.due === steps.length;

  for (const [index, turn] of turnsOf(trace).entries()) {
    if (index > 0 && !isOver()) walk.fault = readMessage(walk, turn.question);
    for (const step of turn.steps) {
      if (isOver()) return walk;
      walk.reply++;
      if (step.error) return walk;
      const calls = toolCallsOf({ steps: [step] });
      const text = (step === turn.steps.at(-1) && turn.reply) || step.text;
      walk.fault =
        findReplyFault(step, trace) ??
        (calls.length > 0 ? readCalls(walk, calls, step) : readWords(walk, text));
    }
  }
  return walk;
}

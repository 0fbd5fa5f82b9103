import { join } from 'node:path';
import type { Case } from '../cases/case.ts';
import { describeCalls } from '../judge/calls.ts';
import { findPlumbingFault, findReplyFault, findRunFault, findToolFault } from '../judge/faults.ts';
import { isPlumbingFault, type Outcome, pass } from '../judge/outcome.ts';
import { runCases } from '../lab/run-cases.ts';
import { connect } from '../model/connect.ts';
import type { Connection } from '../model/connection.ts';
import type { ParsedChoice } from '../model/model-choice.ts';
import { scripted } from '../model/scripted.ts';
import { type Trace, toolCallsOf } from '../trace/trace.ts';
import { type Answerer, type TraceOptions, traceRun } from '../trace/trace-run.ts';
import { Miss } from './ensure.ts';
import {
  caseFor,
  followUpsOf,
  holdsConversations,
  type Lesson,
  type LoadedLesson,
  type Query,
  type Variant,
} from './lesson.ts';
import { answererOf, loadAgent } from './load-agent.ts';

/** A model by its name, a model that is ready, or the lesson's recording. */
export type AnsweredBy = ParsedChoice | Connection | 'recording';

export interface LessonRun extends TraceOptions {
  /** One of the lesson's folders, or code that is already loaded. */
  code: Variant | Answerer;
  answeredBy: AnsweredBy;
}

export async function connectFor(lesson: LoadedLesson, by: AnsweredBy): Promise<Connection> {
  if (by === 'recording') {
    const { replay } = await import('../trace/replay.ts');
    const { requireRecording } = await import('../trace/recording.ts');
    return replay(requireRecording(lesson));
  }
  if ('source' in by) return by;
  return connect(lesson.routerOnly ? { provider: 'offline' } : by);
}

function scriptedIfOffline({ offlineScript }: LoadedLesson, connection: Connection): Connection {
  if (!offlineScript || connection.source.kind !== 'offline') return connection;
  const { model, source } = scripted(offlineScript);
  return { model, source: { ...source, note: connection.source.note } };
}

/** Runs a lesson's code on one question, for the terminal, a check, the recorder or the Studio. */
export async function runLesson(
  lesson: LoadedLesson,
  { code, answeredBy, ...options }: LessonRun,
): Promise<{ trace: Trace; connection: Connection }> {
  const answerer =
    typeof code === 'string' ? answererOf(await loadAgent(join(lesson.folder, code))) : code;
  const connection = scriptedIfOffline(lesson, await connectFor(lesson, answeredBy));
  const followUps =
    options.followUps ??
    (holdsConversations(lesson) ? followUpsOf(caseFor(lesson, options.question)) : undefined);
  return { trace: await traceRun(answerer, connection, { ...options, followUps }), connection };
}

/** The lab's verdict on the case, unless the lesson finds fault with the code or the rest of the run. */
export function inspected(lesson: Lesson, played: Case, trace: Trace, verdict: Outcome): Outcome {
  const unusable =
    findRunFault(trace) ?? trace.steps.map((step) => findReplyFault(step, trace)).find(Boolean);
  // The lesson would find the reply lacking, and blame a TODO for it.
  if (unusable && trace.steps.some((step) => step.cutWhileThinking)) return unusable;
  const isOpen = verdict.kind === 'pass' || verdict.kind === 'unlabelled';
  const outcome = isOpen ? (unusable ?? pass(describeCalls(trace, toolCallsOf(trace)))) : verdict;
  let praise: string | undefined;
  try {
    praise = lesson.inspect?.(trace, outcome, played);
  } catch (error) {
    if (error instanceof Miss) return error.outcome;
    throw error;
  }
  if (outcome.kind !== 'pass') return outcome;
  if (praise) return pass(praise);
  const fault = played.steps ? undefined : (findPlumbingFault(trace) ?? findToolFault(trace));
  return fault ?? (verdict.kind === 'pass' ? verdict : outcome);
}

/** The verdict on one run of a lesson, with advice where it went wrong. */
export async function judgeRun(lesson: Lesson, trace: Trace): Promise<Outcome> {
  const followUps = trace.failure
    ? undefined
    : (trace.turns ?? []).slice(1).map(({ question }) => question);
  const played: Case & Partial<Query> = caseFor(lesson, trace.question, followUps);
  const [result] = await runCases([played], async () => trace);
  const outcome = inspected(lesson, played, trace, result?.outcome as Outcome);
  const isLanguageModel = trace.source.kind === 'live' || trace.source.kind === 'recording';
  const isKnownLimit =
    played.limit && isLanguageModel && outcome.kind !== 'pass' && !isPlumbingFault(outcome.kind);
  return isKnownLimit ? { ...outcome, advice: played.limit } : outcome;
}

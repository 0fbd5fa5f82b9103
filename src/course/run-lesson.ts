import { join } from 'node:path';
import type { Connection } from '../model/connection.ts';
import type { ParsedChoice } from '../model/model-choice.ts';
import { scripted } from '../model/scripted.ts';
import { connect } from '../switch/connect.ts';
import type { Trace } from '../trace/trace.ts';
import { type Answerer, type TraceOptions, traceRun } from '../trace/trace-run.ts';
import { holdsConversations, type LoadedLesson, queryOf, type Variant } from './lesson.ts';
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
    queryOf(lesson, options.question)?.followUps ??
    (holdsConversations(lesson) ? [] : undefined);
  return { trace: await traceRun(answerer, connection, { ...options, followUps }), connection };
}

import { join } from 'node:path';
import { activity, waitFor } from '../../base/activity.ts';
import { messageOf } from '../../base/errors.ts';
import { STARTER } from '../../base/workspace.ts';
import { loadLesson } from '../../course/course.ts';
import type { LoadedLesson } from '../../course/lesson.ts';
import { nextStep } from '../../course/run/next-step.ts';
import { judgeRun, runLesson } from '../../course/run-lesson.ts';
import type { Connection } from '../../model/connection.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import type { Message, ToolSpec } from '../../model/request.ts';
import type { Move } from '../../model/scripted.ts';
import { readRecording } from '../../trace/recording.ts';
import { addTokenSplits } from '../../trace/token-split.ts';
import type { Trace } from '../../trace/trace.ts';
import { type PlayerTurn, you } from '../../trace/you.ts';
import { notesOnRecording, type RunChoice } from './recorded-run.ts';
import { type ShownRun, viewOfRun } from './run-view.ts';

export interface RunJob extends RunChoice {
  answeredBy: ParsedChoice | 'you';
}

export type RunProgress = { run: ShownRun } | { text: string } | { printed: string };

/** All that a model would know at this point. */
export interface ShownTurn extends Pick<PlayerTurn, 'index' | 'tokens'> {
  messages: Message[];
  tools: ToolSpec[];
  /** The schema that a reply must fit, when the code asked for a typed one. */
  replySchema?: unknown;
}

export type Question = { turn: ShownTurn } | { permission: string };

export interface FinishedRun {
  run: ShownRun;
  /** The terminal's notices, and how this run and the recorded one differ in what they were given. */
  notes: string[];
  /** What to do now, in the terminal's words. */
  next: string;
}

type Ask = (question: Question) => Promise<unknown>;

function playInPage(lesson: LoadedLesson, ask: Ask): Connection {
  return you(({ index, tokens, messages, request: { tools, responseFormat } }) => {
    const replySchema = responseFormat?.type === 'json' ? responseFormat.schema : undefined;
    return ask({ turn: { index, tokens, messages, tools, replySchema } }) as Promise<Move>;
  }, readRecording(lesson));
}

export async function runInStudio(
  job: RunJob,
  emit: (progress: RunProgress) => void,
  ask: Ask,
): Promise<FinishedRun> {
  const { question, hideNames, answeredBy } = job;
  const lesson = await loadLesson(job.lesson);

  const code = job.variant === 'start' ? STARTER : 'finish';
  const notices = new Set<string>();
  activity.on('notice', (text) => notices.add(text));
  let soFar: Trace | undefined;
  const { trace, connection } = await runLesson(lesson, {
    code,
    answeredBy: answeredBy === 'you' ? playInPage(lesson, ask) : answeredBy,
    question,
    hideNames,
    beforeCall(_request, current) {
      soFar = current;
      emit({ run: viewOfRun(current) });
    },
    onText: (text) => emit({ text }),
    async approve(permission) {
      if (soFar) emit({ run: viewOfRun(soFar) });
      return (await ask({ permission })) === true;
    },
  });

  const query = lesson.queries.find(({ request }) => request === question);
  const outcome = await judgeRun(lesson, trace);
  // Counting the split takes more model calls, so the run is shown first with an estimate.
  emit({ run: viewOfRun(trace, outcome, query) });
  const notes = [...notices, ...notesOnRecording(lesson, job, trace)];
  if (!trace.failure) {
    await waitFor(() => addTokenSplits(trace, connection)).catch((error: unknown) =>
      notes.push(
        `The split of the context is an estimate, because counting it failed: ${messageOf(error)}`,
      ),
    );
  }
  const command = job.variant === 'finish' ? `${lesson.id}:finish` : lesson.id;
  const flags = { 'hide-names': hideNames, you: answeredBy === 'you' };
  const setting = { lesson, folder: join(lesson.folder, code), command, query, flags };
  const next = await nextStep(setting, trace, outcome);
  return { run: viewOfRun(trace, outcome, query), notes, next };
}

/** A lesson's verdict may read what its tools did, so a recorded run is judged by replaying it. */
export async function judgeRecording(choice: RunChoice): Promise<ShownRun> {
  const { question, hideNames, variant } = choice;
  const lesson = await loadLesson(choice.lesson);
  const { trace: replayed } = await runLesson(lesson, {
    code: variant === 'start' ? 'pristine' : 'finish',
    answeredBy: 'recording',
    question,
    hideNames,
    approve: async () => true, // As when it was recorded.
  });
  const query = lesson.queries.find(({ request }) => request === question);
  const outcome = await judgeRun(lesson, replayed);
  return viewOfRun(replayed, outcome, query);
}

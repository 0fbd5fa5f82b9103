import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import { z } from 'zod';
import { type Child, startChild } from '../../base/child/child.ts';
import { InputError } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { loadLesson } from '../../course/course.ts';
import { readTypedValue } from '../../course/run/play.ts';
import type { Move } from '../../model/scripted.ts';
import type { EndpointCall } from './endpoint.ts';
import { type RunChoice, recordedTrace } from './recorded-run.ts';
import type { FinishedRun, Question, RunJob, RunProgress, ShownTurn } from './run-job.ts';
import type { ShownRun } from './run-view.ts';

const JOB_FILE = new URL(`./run-job${extname(import.meta.url)}`, import.meta.url);

/** A yes or no, a reply, or a tool call with its arguments as they were typed. */
export const answer = z.union([
  z.boolean(),
  z.string(),
  z.object({ tool: z.string(), typed: z.record(z.string(), z.string()) }),
]);

export type PlayerReply = z.infer<typeof answer>;
export type Asked = Question & { id: string };
export type RunEvent = RunProgress | { asked: Asked };

export interface Runs {
  run(job: RunJob, call: EndpointCall<RunEvent>): Promise<FinishedRun>;
  /** Null when that run was never recorded. */
  recorded(choice: RunChoice): Promise<ShownRun | null>;
  answer(id: string, given: PlayerReply): void;
  /** Starts the next run's process ahead, so that it does not wait for the SDK to load. */
  prepare(): void;
  close(): void;
}

function moveOf(given: PlayerReply, { tools }: ShownTurn): Move {
  if (typeof given !== 'object') return String(given);
  const properties = tools.find(({ name }) => name === given.tool)?.inputSchema.properties;
  const entries = Object.entries(given.typed).map(([name, typed]) => {
    const schema = properties?.[name];
    return [name, readTypedValue(typed, isRecord(schema) ? schema.type : undefined)];
  });
  return { tool: given.tool, input: Object.fromEntries(entries) };
}

/** Lesson runs, each in its own process, and the questions that they are waiting on. */
export function createRuns(): Runs {
  const waiting = new Map<string, (given: PlayerReply) => void>();
  const judged = new Map<string, ShownRun>();
  let spare: Child | undefined;

  function takeChild(): Child {
    const child = spare ?? startChild(JOB_FILE);
    spare = undefined;
    return child;
  }

  return {
    prepare() {
      spare ??= startChild(JOB_FILE);
    },
    close: () => spare?.kill(),

    async recorded(choice) {
      if (!recordedTrace(await loadLesson(choice.lesson), choice)) return null;
      const key = JSON.stringify(choice);
      const run = judged.get(key) ?? (await takeChild().run<ShownRun>('judgeRecording', choice));
      judged.set(key, run);
      return run;
    },

    async run(job, { emit, signal }) {
      const ids: string[] = [];
      const onAsk = (question: Question): Promise<Move | boolean> =>
        new Promise((resolve) => {
          const id = randomUUID();
          ids.push(id);
          waiting.set(id, (given) =>
            resolve('turn' in question ? moveOf(given, question.turn) : given === true),
          );
          emit({ asked: { ...question, id } });
        });
      try {
        return await takeChild().run<FinishedRun, RunProgress>('runInStudio', job, {
          onEvent: emit,
          onOutput: (printed) => emit({ printed }),
          onAsk,
          signal,
        });
      } finally {
        for (const id of ids) waiting.delete(id);
      }
    },

    answer(id, given) {
      const settle = waiting.get(id);
      if (!settle) throw new InputError('That run is no longer waiting.', 'Start it again.');
      settle(given); // A value that cannot be read throws, and the question stays open.
      waiting.delete(id);
    },
  };
}

import { join } from 'node:path';
import { EXIT } from '../../shared/errors.ts';
import { writeAtomically } from '../../shared/files/write-atomically.ts';
import type { LoadedLesson } from '../../shared/lesson/lesson.ts';
import { answererOf, loadAgent } from '../../shared/lesson/load-agent.ts';
import {
  RECORDING_VERSION,
  type RecordedRun,
  type Recording,
  recordingFile,
} from '../../shared/lesson/recording.ts';
import { shortPath } from '../../shared/paths.ts';
import type { Connection } from '../../shared/providers/connection.ts';
import { around, type Reply } from '../../shared/providers/define-model.ts';
import { withoutKeys } from '../../shared/settings.ts';
import { note, print } from '../../shared/terminal/output.ts';
import { count } from '../../shared/terminal/text.ts';
import { requestKey, requestOf } from '../../shared/trace/request.ts';
import { addTokenSplits } from '../../shared/trace/token-split.ts';
import { traceRun } from '../../shared/trace/trace-run.ts';
import { defineCommand } from '../command.ts';
import { connectLive, namedOrAllLessons } from './lessons-and-model.ts';

async function recordLesson(lesson: LoadedLesson, connection: Connection): Promise<Recording> {
  const clock = new Date();
  const runs: RecordedRun[] = [];
  for (const variant of ['start', 'finish'] as const) {
    const module = await loadAgent(join(lesson.folder, variant === 'start' ? 'pristine' : variant));
    // Hiding the names is a question only where there are tools to choose between.
    const hasChoice =
      lesson.queries.some(({ tool }) => tool) && Object.keys(module.agent.tools ?? {}).length > 1;
    for (const hideNames of hasChoice ? [false, true] : [false]) {
      for (const { request: question } of lesson.queries) {
        note(`${lesson.id}/${variant}: ${question}${hideNames ? ' (names hidden)' : ''}`);
        const options = { question, hideNames, clock, approve: async (): Promise<boolean> => true };
        const trace = await traceRun(answererOf(module), connection, options);
        await addTokenSplits(trace, connection);
        const { source: _source, ...run } = trace;
        runs.push({ variant, ...run });
      }
    }
  }
  const { id, digest, window } = connection.source;
  return {
    version: RECORDING_VERSION,
    model: { id, digest, window },
    recordedAt: clock.toISOString(),
    runs,
  };
}

/** A replay has one reply for each request, so a request that recurs is asked only once. */
function askingOnce({ model, source }: Connection): Connection {
  const replies = new Map<string, Promise<Reply>>();
  const once = around(model, (options, next) => {
    const key = requestKey(requestOf(options));
    const reply = replies.get(key) ?? next(options);
    replies.set(key, reply);
    return reply;
  });
  return { model: once, source };
}

export default defineCommand(
  {
    name: 'record',
    summary:
      "For authors: records a lesson's queries on the chosen model. --recorded replays them.",
    positionals: ['[LESSON]'],
    example: 'npm run record',
  },
  async ({ positionals: [named] }) => {
    const lessons = await namedOrAllLessons(named);
    const connection = await connectLive('record');
    for (const lesson of lessons) {
      const recording = await recordLesson(lesson, askingOnce(connection));
      writeAtomically(recordingFile(lesson), `${withoutKeys(JSON.stringify(recording))}\n`);
      print(
        `Recorded ${count(recording.runs.length, 'run')} in ${shortPath(recordingFile(lesson))}`,
      );
    }
    return EXIT.done;
  },
);

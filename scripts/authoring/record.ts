import { join } from 'node:path';
import { wrapLanguageModel } from 'ai';
import { EXIT } from '../../src/base/errors.ts';
import { writeAtomically } from '../../src/base/files/write-atomically.ts';
import { shortPath } from '../../src/base/paths.ts';
import { count } from '../../src/base/phrases.ts';
import { withoutKeys } from '../../src/base/settings.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { loadAgent } from '../../src/course/load-agent.ts';
import { runLesson } from '../../src/course/run-lesson.ts';
import type { Connection } from '../../src/model/connection.ts';
import type { Reply } from '../../src/model/define-model.ts';
import { requestKey, requestOf } from '../../src/model/request.ts';
import { eachCall } from '../../src/model/streams.ts';
import {
  RECORDING_VERSION,
  type RecordedRun,
  type Recording,
  recordingFile,
} from '../../src/trace/recording.ts';
import { addTokenSplits } from '../../src/trace/token-split.ts';
import { note, print } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { connectLive, namedOrAllLessons } from './lessons-and-model.ts';

async function recordLesson(lesson: LoadedLesson, connection: Connection): Promise<Recording> {
  const clock = new Date();
  const runs: RecordedRun[] = [];
  for (const variant of ['start', 'finish'] as const) {
    const code = variant === 'start' ? 'pristine' : variant;
    const module = await loadAgent(join(lesson.folder, code));
    // Hiding the names is a question only where there are a few tools to choose between.
    const tools = Object.keys(module.agent?.tools ?? {}).length;
    const hasChoice = lesson.queries.some(({ tool }) => tool) && tools > 1 && tools < 10;
    for (const hideNames of hasChoice ? [false, true] : [false]) {
      for (const { request: question } of lesson.queries) {
        note(`${lesson.id}/${variant}: ${question}${hideNames ? ' (names hidden)' : ''}`);
        const options = { question, hideNames, clock, approve: async (): Promise<boolean> => true };
        const { trace } = await runLesson(lesson, { code, answeredBy: connection, ...options });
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
function askingOnce({ model, ...rest }: Connection): Connection {
  const replies = new Map<string, Promise<Reply>>();
  const once = wrapLanguageModel({
    model,
    middleware: eachCall((options, next) => {
      const key = requestKey(requestOf(options));
      const reply = replies.get(key) ?? next(options);
      replies.set(key, reply);
      return reply;
    }),
  });
  return { model: once, ...rest };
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
      await lesson.recordMore?.(recording);
      print(
        `Recorded ${count(recording.runs.length, 'run')} in ${shortPath(recordingFile(lesson))}`,
      );
    }
    return EXIT.done;
  },
);

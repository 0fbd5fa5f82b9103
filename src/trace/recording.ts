import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../base/errors.ts';
import { readText } from '../base/files/read-text.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { shortPath } from '../base/paths.ts';
import type { Source } from '../model/connection.ts';
import type { Trace } from './trace.ts';

export const RECORDING_VERSION = 1;

/** A lesson's `recordings/runs.json`. Only `npm run record` writes it, from a live model. */
export interface Recording {
  version: typeof RECORDING_VERSION;
  model: Pick<Source, 'id' | 'digest' | 'window'>;
  /** Also the time that the sample tools were given. */
  recordedAt: string;
  runs: RecordedRun[];
}

export interface RecordedRun extends Omit<Trace, 'source'> {
  variant: 'start' | 'finish';
}

interface LessonFolder {
  id: string;
  folder: string;
}

export function recordingFile({ folder }: LessonFolder): string {
  return join(folder, 'recordings', 'runs.json');
}

// What a replay relies on. The other fields are only shown.
const list = z.array(z.looseObject({}));
const step = z.looseObject({
  request: z.looseObject({ prompt: list, tools: list }),
  content: list,
  toolCalls: list,
  text: z.string(),
});
const recordingSchema = z.object({
  version: z.literal(RECORDING_VERSION),
  model: z.looseObject({ id: z.string() }),
  recordedAt: z.iso.datetime(),
  runs: z.array(
    z.looseObject({
      variant: z.enum(['start', 'finish']),
      question: z.string(),
      namesHidden: z.boolean(),
      steps: z.array(step),
    }),
  ),
});

export function readRecording(lesson: LessonFolder): Recording | undefined {
  const file = recordingFile(lesson);
  if (!existsSync(file)) return undefined;
  const data = tryParseJson(readText(file, 20));
  if (isRecord(data) && Number(data.version) > RECORDING_VERSION) {
    throw new InputError(
      `${shortPath(file)} was made by a newer Tool School.`,
      'Update the course.',
    );
  }
  if (!recordingSchema.safeParse(data).success) {
    throw new InputError(
      `${shortPath(file)} is damaged.`,
      `Restore it from a fresh copy of the course, or record it again: npm run record ${lesson.id}`,
    );
  }
  return data as Recording;
}

export function requireRecording(lesson: LessonFolder): Recording {
  const recording = readRecording(lesson);
  if (recording) return recording;
  throw new InputError(
    `${lesson.id} has no recording.`,
    `Make one on a live model: npm run record ${lesson.id}`,
  );
}

export function recordingSource({
  model,
  recordedAt,
}: Pick<Recording, 'model' | 'recordedAt'>): Source {
  const label = `a recording of ${model.id.replace(/^\w+:/, '')}, made ${recordedAt.slice(0, 10)}`;
  return { ...model, kind: 'recording', label };
}

export function findRecordedRun(
  { runs }: Recording,
  wanted: Pick<RecordedRun, 'variant' | 'question' | 'namesHidden'>,
): RecordedRun | undefined {
  return runs.find(
    (run) =>
      run.variant === wanted.variant &&
      run.question === wanted.question &&
      run.namesHidden === wanted.namesHidden,
  );
}

import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { activity } from '../base/activity.ts';
import { InputError, messageOf } from '../base/errors.ts';
import { readText } from '../base/files/read-text.ts';
import { writeAtomically } from '../base/files/write-atomically.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { shortPath, stateFolder } from '../base/paths.ts';
import type { Verdict } from './check/report.ts';
import { lessonIds, loadLesson } from './course.ts';
import type { LoadedLesson } from './lesson.ts';

const VERSION = 1;
const PROGRESS_FILE = join(stateFolder, 'progress.json');

// From least to most: a lesson keeps the best state that it has reached.
const STATES = ['started', 'needs-live', 'passed-offline', 'passed'] as const;

export interface LessonProgress {
  state: (typeof STATES)[number];
  hintsShown: number;
  /** The model that gave the state. */
  model?: string;
}

export interface Progress {
  version: typeof VERSION;
  /** The lesson that `npm start` resumes. */
  current?: string;
  lessons: Record<string, LessonProgress>;
}

function isProgress(data: unknown): data is Progress {
  const isLesson = (entry: unknown): boolean =>
    isRecord(entry) &&
    STATES.some((state) => state === entry.state) &&
    Number.isInteger(entry.hintsShown) &&
    Number(entry.hintsShown) >= 0;
  return (
    isRecord(data) &&
    data.version === VERSION &&
    isRecord(data.lessons) &&
    Object.values(data.lessons).every(isLesson)
  );
}

/** A time for a file's name, which on Windows cannot hold a colon. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

export function readProgress(file = PROGRESS_FILE): Progress {
  if (!existsSync(file)) return { version: VERSION, lessons: {} };
  const data = tryParseJson(readText(file));
  if (isProgress(data)) return data;
  if (isRecord(data) && Number(data.version) > VERSION) {
    throw new InputError(
      `${shortPath(file)} was written by a newer Tool School, and is left as it is.`,
      'Update the course, or move that file away to begin again.',
    );
  }
  const aside = file.replace(/\.json$/, `.damaged-${timestamp()}.json`);
  try {
    renameSync(file, aside);
    activity.emit(
      'notice',
      `Your progress file was damaged, so it is set aside as ${shortPath(aside)}. Your code is untouched: check a lesson to earn its pass back.`,
    );
  } catch {
    activity.emit('notice', `${shortPath(file)} is damaged, and its folder cannot be written.`);
  }
  return { version: VERSION, lessons: {} };
}

/** Changes one lesson's progress, and makes it the lesson to resume. */
export function updateLesson(
  id: string,
  change: (before: LessonProgress) => LessonProgress,
  file = PROGRESS_FILE,
): LessonProgress & { isSaved: boolean } {
  const progress = readProgress(file);
  const after = change(progress.lessons[id] ?? { state: 'started', hintsShown: 0 });
  const lessons = { ...progress.lessons, [id]: after };
  try {
    writeAtomically(file, `${JSON.stringify({ ...progress, current: id, lessons }, null, 2)}\n`);
    return { ...after, isSaved: true };
  } catch (error) {
    // A verdict or a hint is worth having even when it cannot be remembered.
    activity.emit('notice', `${messageOf(error)} Your progress is not saved.`);
    return { ...after, isSaved: false };
  }
}

export function withVerdict(
  before: LessonProgress,
  verdict: Verdict,
  model: string,
): LessonProgress {
  const state = STATES.find((name) => name === verdict) ?? 'started';
  return STATES.indexOf(state) > STATES.indexOf(before.state)
    ? { ...before, state, model }
    : before;
}

export function isPassed(progress?: LessonProgress): boolean {
  return progress?.state === 'passed' || progress?.state === 'passed-offline';
}

/** The lesson that was named, or else the one that the learner was on. */
export function namedOrCurrentLesson(named?: string): Promise<LoadedLesson> {
  if (named !== undefined) return loadLesson(named);
  const { current } = readProgress();
  const ids = lessonIds();
  return loadLesson(ids.find((id) => id === current) ?? ids[0] ?? '');
}

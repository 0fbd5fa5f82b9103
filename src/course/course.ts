import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../base/errors.ts';
import { courseRoot } from '../base/paths.ts';
import type { Lesson, LoadedLesson } from './lesson.ts';

/** A lesson is any folder with a `lesson.ts`. They are taken in the order of their names. */
export function lessonIds(): string[] {
  return readdirSync(courseRoot)
    .filter((name) => /^[a-z]\d+$/.test(name) && existsSync(join(courseRoot, name, 'lesson.ts')))
    .sort((a, b) => a.charCodeAt(0) - b.charCodeAt(0) || Number(a.slice(1)) - Number(b.slice(1)));
}

export function lessonAfter(id: string): string | undefined {
  const ids = lessonIds();
  return ids[ids.indexOf(id) + 1];
}

export async function importDefault<T>(...path: string[]): Promise<T> {
  return (await import(pathToFileURL(join(...path)).href)).default;
}

/** The lesson that "f6", "F6:finish" or a shell's "./f6/" names, if there is one. */
export function readLessonName(typed: string): { id: string; isFinish: boolean } | undefined {
  const [, id = '', finish] = /^(?:\.[\\/])?(\w+)[\\/]?(:finish)?$/.exec(typed.toLowerCase()) ?? [];
  return lessonIds().includes(id) ? { id, isFinish: finish !== undefined } : undefined;
}

export async function loadLesson(typed: string): Promise<LoadedLesson> {
  const { id, isFinish } = readLessonName(typed) ?? {};
  if (!id || isFinish) {
    throw new InputError(
      `There is no lesson "${typed}".`,
      `The lessons are: ${lessonIds().join(', ')}`,
    );
  }
  const folder = join(courseRoot, id);
  return { ...(await importDefault<Lesson>(folder, 'lesson.ts')), id, folder };
}

import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { codeOf, InputError, messageOf } from '../../src/base/errors.ts';
import { courseRoot } from '../../src/base/paths.ts';
import { isInstalled } from '../../src/base/workspace.ts';
import { lessonIds } from '../../src/course/course.ts';
import { carriedPath, LEFT_OUT_BY_NPM } from './carried.ts';

const HARMLESS = ['.git', '.DS_Store'];

function refuseUnlessEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  const isFolder = statSync(folder).isDirectory();
  if (isFolder && readdirSync(folder).every((name) => HARMLESS.includes(name))) return;
  throw new InputError(
    `${folder} ${isFolder ? 'is not empty' : 'is a file'}, and init never overwrites.`,
    'Name a new or empty folder.',
  );
}

/** Pairs of a file or folder here and its place in the copy. The package's `files` decides. */
function courseFiles(): [from: string, to: string][] {
  const { files }: { files: string[] } = JSON.parse(
    readFileSync(join(courseRoot, 'package.json'), 'utf8'),
  );
  const lessons = lessonIds().flatMap((id) =>
    readdirSync(join(courseRoot, id))
      .filter((name) => name !== 'start' && !name.startsWith('.'))
      .map((name) => join(id, name)),
  );
  const same = ['package.json', ...files, ...lessons].filter(
    (path) => path !== 'dist' && existsSync(join(courseRoot, path)),
  );
  return [
    ...same.map((path): [string, string] => [join(courseRoot, path), path]),
    ...lessonIds().map((id): [string, string] => [
      join(courseRoot, id, 'pristine'),
      join(id, 'start'),
    ]),
    ...LEFT_OUT_BY_NPM.map((name): [string, string] => [
      isInstalled ? carriedPath(name) : join(courseRoot, name),
      name,
    ]),
  ];
}

/** A fresh course: untouched starters, and nobody's progress or keys. */
export function writeCourse(folder: string): void {
  const filter = (path: string): boolean =>
    !['.env', '.toolschool', 'node_modules'].includes(basename(path));
  try {
    refuseUnlessEmpty(folder);
    for (const [from, to] of courseFiles()) {
      cpSync(from, join(folder, to), { recursive: true, force: false, errorOnExist: true, filter });
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `Cannot write the course to ${folder} (${codeOf(error) ?? messageOf(error)}).`,
      'Choose a writable place outside this copy of the course, on a disk with room.',
    );
  }
}

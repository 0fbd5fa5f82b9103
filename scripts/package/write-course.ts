import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refuseUnlessEmpty, writeFolderAtomically } from '../../src/base/files/write-folder.ts';
import { courseRoot } from '../../src/base/paths.ts';
import { isInstalled } from '../../src/base/workspace.ts';
import { lessonIds } from '../../src/course/course.ts';
import { carriedPath, LEFT_OUT_BY_NPM } from './carried.ts';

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
  refuseUnlessEmpty(folder, 'init');
  writeFolderAtomically(folder, (draft) => {
    for (const [from, to] of courseFiles())
      cpSync(from, join(draft, to), { recursive: true, filter });
  });
}

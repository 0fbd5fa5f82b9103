import { join } from 'node:path';
import { courseRoot } from '../../src/base/paths.ts';

/** A course needs these, and npm leaves them out of every tarball. */
export const LEFT_OUT_BY_NPM = ['package-lock.json', '.npmrc', '.gitignore'];

/** Where the build puts such a file, under a name that npm lets through. */
export function carriedPath(name: string): string {
  return join(courseRoot, 'dist', 'course', `${name.replace(/^\./, '')}.txt`);
}

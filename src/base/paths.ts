import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const courseRoot: string = fileURLToPath(new URL('../..', import.meta.url));

/** Progress, backups and cached replies. Git ignores it. */
export const stateFolder: string = process.env.TOOLSCHOOL_STATE || join(courseRoot, '.toolschool');

/** A path as the docs write it: from the course's root, with forward slashes. */
export function shortPath(path: string): string {
  const short = relative(courseRoot, path);
  return short.startsWith('..') ? path : short.replaceAll('\\', '/');
}

import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { courseRoot } from './paths.ts';

/** Whether this code is a dependency of someone's project, and not a copy of the course. */
export const isInstalled: boolean = courseRoot.split(sep).at(-3) === 'node_modules';

/** An installed package has no start folder, since nobody edits it there. */
export const STARTER = isInstalled ? 'pristine' : 'start';

/** Where `.env` is read and the cache is kept: the course from inside it, else where you stand. */
export function workFolder(): string {
  const here = process.cwd();
  return !isInstalled && (here + sep).startsWith(courseRoot) ? courseRoot : here;
}

/** Cached replies and the last run. */
export function labFolder(): string {
  return process.env.TOOLSCHOOL_STATE || join(workFolder(), '.toolschool');
}

/** `npm run` moves to the package's root, though the path was typed for the folder it left. */
export function pathAsTyped(path: string): string {
  const fromShell = join(process.env.INIT_CWD ?? '', path);
  return !existsSync(path) && existsSync(fromShell) ? fromShell : path;
}

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../errors.ts';
import { cannotWrite } from './write-atomically.ts';

const DRAFT = '.toolschool-draft';
const HARMLESS = ['.git', '.DS_Store', DRAFT];

export function refuseUnlessEmpty(folder: string, command: string): void {
  if (!existsSync(folder)) return;
  const isFolder = statSync(folder).isDirectory();
  if (isFolder && readdirSync(folder).every((name) => HARMLESS.includes(name))) return;
  throw new InputError(
    `${folder} ${isFolder ? 'is not empty' : 'is a file'}, and ${command} never overwrites.`,
    'Name a new or empty folder.',
  );
}

/**
 * Has `fill` write a hidden draft on the same disk, and then renames it into a new or empty folder.
 * A draft that a killed run left behind is cleared by the next.
 */
export function writeFolderAtomically(path: string, fill: (draft: string) => void): void {
  const folder = resolve(path);
  // A folder that exists may be someone's working directory, so it is filled and not replaced.
  const exists = existsSync(folder);
  const draft = exists
    ? join(folder, DRAFT)
    : join(dirname(folder), `${DRAFT}-${basename(folder)}`);
  const remove = (each: string): void => {
    if (existsSync(each)) rmSync(each, { recursive: true });
  };
  const moved: string[] = [];
  try {
    remove(draft);
    mkdirSync(draft, { recursive: true });
    fill(draft);
    if (!exists) renameSync(draft, folder);
    for (const name of exists ? readdirSync(draft) : []) {
      renameSync(join(draft, name), join(folder, name));
      moved.push(join(folder, name));
    }
  } catch (error) {
    moved.forEach(remove);
    throw cannotWrite(folder, error);
  } finally {
    remove(draft);
  }
}

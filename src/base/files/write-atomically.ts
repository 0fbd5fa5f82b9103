import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, InputError, messageOf } from '../errors.ts';
import { shortPath } from '../paths.ts';

/** Writes beside the file and renames, so that a crash leaves the old text or the new, whole. */
export function writeAtomically(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, text);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(
      `Cannot write ${shortPath(path)} (${codeOf(error) ?? messageOf(error)}).`,
      'Check that the folder is writable and that the disk has room.',
    );
  }
}

import { lstatSync, mkdirSync, readlinkSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { codeOf, InputError, messageOf } from '../errors.ts';
import { shortPath } from '../paths.ts';

/** Where a chain of symbolic links ends, even if there is no file there yet. */
function behindLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

export function cannotWrite(path: string, error: unknown): InputError {
  return new InputError(
    `Cannot write ${shortPath(path)} (${codeOf(error) ?? messageOf(error)}).`,
    'Check that the folder is writable and that the disk has room.',
  );
}

/** A crash leaves the old text or the new, whole. A link stays a link, and a file keeps its mode. */
export function writeAtomically(path: string, text: string): void {
  const atomic: typeof import('write-file-atomic') = createRequire(import.meta.url)(
    'write-file-atomic',
  );
  const write = (file: string): void => writeFileSync(file, text);
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A pipe or a device must not be replaced by a file.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) write(path);
    // The library's own write would not notice a disk that fills part of the way through.
    else atomic.sync(behindLinks(path), '', { tmpfileCreated: write });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

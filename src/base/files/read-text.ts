import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { activity } from '../activity.ts';
import { codeOf, InputError, messageOf, UserError } from '../errors.ts';
import { shortPath } from '../paths.ts';

const MEGABYTE = 1024 * 1024;

/** UTF-8, or the UTF-16 that a byte order mark names, with plain newlines and no mark. */
export function readText(path: string, maxMegabytes = 1): string {
  const name = shortPath(path);
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError(`${name} is a folder.`, 'A file is needed here.');
    if (stats.size > maxMegabytes * MEGABYTE) {
      throw new InputError(
        `${name} is larger than the limit of ${maxMegabytes} MB.`,
        'Check that it is the right file, or make it smaller.',
      );
    }
    const text = legacyHookDecode(readFileSync(path));
    if (text.includes('\uFFFD')) {
      activity.emit(
        'notice',
        `Some letters in ${name} cannot be read, and show as \uFFFD. Save it as UTF-8.`,
      );
    }
    return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (codeOf(error) === 'ENOENT')
      throw new InputError(`${name} does not exist.`, 'Check the path.');
    throw new InputError(`Cannot read ${name}: ${messageOf(error)}`, 'Check its permissions.');
  }
}

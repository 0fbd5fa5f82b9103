import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { activity } from '../activity.ts';
import { codeOf, InputError, messageOf, UserError } from '../errors.ts';
import { shortPath } from '../paths.ts';

const MEGABYTE = 1024 * 1024;
// A short file holds too little to tell one code page from another, so only one is a candidate.
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

const require = createRequire(import.meta.url);

function decode(bytes: Buffer, name: string): string {
  // The detector takes 140 ms and 55 MB to load, which ordinary files are spared.
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  const { chardet }: typeof import('jschardet') = require('jschardet');
  const iconv: typeof import('iconv-lite') = require('iconv-lite');
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length };
  const encoding = chardet.detect(bytes, options).encoding ?? 'utf-8';
  if (!/16/.test(encoding) && !isUtf8(bytes)) {
    activity.emit(
      'notice',
      `${name} is not valid Unicode, so it was read as ${encoding}. Some letters may be wrong: save it as UTF-8.`,
    );
  }
  return iconv.decode(bytes, encoding);
}

/** Text as editors, PowerShell and spreadsheets save it, with plain newlines and no BOM. */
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
    return decode(readFileSync(path), name)
      .replace(/^\uFEFF+/, '')
      .replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (codeOf(error) === 'ENOENT')
      throw new InputError(`${name} does not exist.`, 'Check the path.');
    throw new InputError(`Cannot read ${name}: ${messageOf(error)}`, 'Check its permissions.');
  }
}

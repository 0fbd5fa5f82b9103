import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { activity } from '../activity.ts';
import { codeOf, InputError, messageOf, UserError } from '../errors.ts';
import { shortPath } from '../paths.ts';

const MEGABYTE = 1024 * 1024;
// A short file holds too little to tell one code page from another, so only one is a candidate.
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

const require = createRequire(import.meta.url);

/** For files that a spreadsheet may have saved. The detector is slow to load, so lessons do without. */
export function detectEncoding(bytes: Buffer): string | undefined {
  const { chardet }: typeof import('jschardet') = require('jschardet');
  return chardet
    .detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
    .encoding?.toLowerCase()
    .replace('16-', '16');
}

/** UTF-8, unless a byte order mark or `detect` says otherwise, with plain newlines and no mark. */
export function readText(path: string, maxMegabytes = 1, detect?: typeof detectEncoding): string {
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
    const bytes = readFileSync(path);
    const encoding = detect?.(bytes);
    const text = legacyHookDecode(bytes, encoding);
    if (text.includes('\uFFFD') || (encoding === 'windows-1252' && /\P{ASCII}/u.test(text))) {
      const how = encoding ?? 'utf-8';
      activity.emit(
        'notice',
        `${name} was read as ${how}, and some letters may be wrong. Save it as UTF-8.`,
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

import { readFileSync, statSync } from 'node:fs';
import { codeOf, InputError, messageOf, UserError } from '../errors.ts';
import { shortPath } from '../paths.ts';

const MEGABYTE = 1024 * 1024;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // UTF-16 without a byte order mark shows itself by the zero in each Latin letter.
  if (bytes[1] === 0 && bytes[0] !== 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] !== 0) return 'utf-16be';
  return 'utf-8';
}

/** Text as editors, PowerShell and spreadsheets save it, with plain newlines and no BOM. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in some Node versions that reads "€" and curly quotes as Latin-1.
    text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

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
    return decodeText(readFileSync(path));
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (codeOf(error) === 'ENOENT')
      throw new InputError(`${name} does not exist.`, 'Check the path.');
    throw new InputError(`Cannot read ${name}: ${messageOf(error)}`, 'Check its permissions.');
  }
}

import { InputError } from '../errors.ts';
import { tryParseJson } from '../json.ts';
import { FILE_LIMITS } from '../limits.ts';
import { shortPath } from '../paths.ts';
import { count } from '../phrases.ts';
import { type Parsed, parseJson } from './parse-json.ts';
import { parseYaml } from './parse-yaml.ts';
import { detectEncoding, readText } from './read-text.ts';

const YAML_FILE = /\.ya?ml$/i;

export function readDataText(file: string): string {
  const text = readText(
    file,
    YAML_FILE.test(file) ? FILE_LIMITS.yamlMegabytes : FILE_LIMITS.fileMegabytes,
    detectEncoding,
  );
  if (text.startsWith('PK\x03\x04') || text.slice(0, 1000).includes('\0')) {
    throw new InputError(
      `${shortPath(file)} is not a text file.`,
      'If it is a workbook, save its sheet as CSV. If it is compressed, unpack it. If it is text, save it as UTF-8.',
    );
  }
  if (!text.trim())
    throw new InputError(`${shortPath(file)} is empty.`, 'Check that it was saved.');
  // Text that was copied from a chat keeps its fence. Its lines keep their numbers.
  return /^\s*```/.test(text) ? text.replace(/^```.*$/gm, '') : text;
}

export function checkLineCount(lines: number, name: string): void {
  if (lines <= FILE_LIMITS.lines) return;
  throw new InputError(
    `${name} is over the limit of ${count(FILE_LIMITS.lines, 'line')}.`,
    'Split it into several files.',
  );
}

function parseJsonLines(text: string, name: string): Parsed {
  const lines = text.split('\n');
  checkLineCount(lines.length, name);
  const itemLines = lines.flatMap((line, index) => (/^\s*(\/\/|$)/.test(line) ? [] : index + 1));
  const value = itemLines.map(
    (line) => parseJson(lines[line - 1] ?? '', `${name}, line ${line}`).value,
  );
  return { value, itemLines };
}

/** Reads YAML, JSON or JSON Lines. The text is believed before the file's ending. */
export function parseData(text: string, file: string, listKey: string): Parsed {
  const name = shortPath(file);
  if (YAML_FILE.test(file)) return parseYaml(text, name, listKey);
  const uncommented = text.replace(/^[ \t]*\/\/.*$/gm, '');
  const [first = '', second] = uncommented.trim().split(/\n\s*/, 2);
  const opensWithAnObject = first.startsWith('{') && first.length > 1;
  const isLines =
    second !== undefined &&
    opensWithAnObject &&
    (/\.(jsonl|ndjson)$/i.test(file) || tryParseJson(first) !== undefined);
  return isLines ? parseJsonLines(text, name) : parseJson(text, name, listKey);
}

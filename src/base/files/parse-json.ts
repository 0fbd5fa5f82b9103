import { createRequire } from 'node:module';
import { InputError } from '../errors.ts';
import { tryParseJson } from '../json.ts';
import { FILE_LIMITS } from '../limits.ts';
import { tooDeep } from './depth.ts';

export interface Parsed {
  value: unknown;
  /** The line on which each item of the outermost list begins. */
  itemLines: number[];
  /** For each item, its keys with nothing after the colon, which YAML reads as null. */
  blankKeys?: string[][];
}

const require = createRequire(import.meta.url);

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/.source;
const COMMENT = new RegExp(`(${STRING})|//[^\\n\\r]*|/\\*[^]*?\\*/`, 'g');
const LAST_COMMA = new RegExp(`(${STRING})|,(?=\\s*[\\]}])`, 'g');

/** Without comments and trailing commas. The library's own `parse` would lose a key named __proto__. */
function strictJson(text: string): string {
  return text.replace(COMMENT, '$1').replace(LAST_COMMA, '$1');
}

/** `place` names the text in an error. A whole file has a `listKey`, under which its list may stand. */
export function parseJson(text: string, place: string, listKey = ''): Parsed {
  const { visit, printParseErrorCode }: typeof import('jsonc-parser') = require('jsonc-parser');
  const at = (line: number): string =>
    listKey || text.trim().includes('\n') ? `${place}, line ${line + 1}` : place;
  const itemLines: number[] = [];
  // For each open object, its keys so far. A list has none.
  const open: (Set<string> | undefined)[] = [];
  let outerKey: string | undefined;

  function onValue(line: number): void {
    const isInList = open.length === 1 || (open.length === 2 && outerKey === listKey);
    if (isInList && !open.at(-1)) itemLines.push(line + 1);
  }
  function onBegin(line: number, keys?: Set<string>): void {
    onValue(line);
    if (open.push(keys) > FILE_LIMITS.depth) throw tooDeep(place);
  }

  visit(
    text,
    {
      onLiteralValue: (_value, _offset, _length, line) => onValue(line),
      onArrayBegin: (_offset, _length, line) => onBegin(line),
      onObjectBegin: (_offset, _length, line) => onBegin(line, new Set()),
      onArrayEnd: () => void open.pop(),
      onObjectEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line) {
        if (open.at(-1)?.has(key)) {
          throw new InputError(
            `${at(line)}: the key "${key}" is given twice in one object.`,
            'Only the last would be read. Remove one, or split the object in two.',
          );
        }
        open.at(-1)?.add(key);
        if (open.length === 1) outerKey = key;
      },
      onError(code, _offset, _length, line) {
        const fault = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
        throw new InputError(
          `${at(line)}: this is not valid JSON (${fault.toLowerCase()}).`,
          'JSON needs straight double quotes around each key and text, and a comma between items.',
        );
      },
    },
    { allowTrailingComma: true },
  );
  return { value: tryParseJson(text) ?? JSON.parse(strictJson(text)), itemLines };
}

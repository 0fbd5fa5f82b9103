// A JSON or YAML tools file with the drafts written into it, and all else as it was.
import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { parseDocument } from 'yaml';
import { parseData, readDataText } from '../../base/files/read-data.ts';
import { isRecord, tryParseJson } from '../../base/json.ts';
import { shortPath } from '../../base/paths.ts';
import { toolsFromJson } from '../../tools/from-json.ts';
import type { Catalogue } from '../../trace/ask-once.ts';

/** New words for one tool, or for the instructions when no tool is named. */
export interface NewWords {
  tool?: string;
  text: string;
}

export interface EditedFile {
  text: string;
  /** What the file has no place for. */
  leftOut: NewWords[];
}

function* walk(value: unknown, path: JSONPath = []): Generator<[unknown, JSONPath]> {
  yield [value, path];
  const inner = Array.isArray(value) ? value.entries() : isRecord(value) && Object.entries(value);
  for (const [key, each] of inner || []) yield* walk(each, [...path, key]);
}

function wordsOf({ tools, instructions }: Catalogue, tool?: string): string | undefined {
  return tool === undefined ? instructions : tools.find(({ name }) => name === tool)?.description;
}

/** Where the words may stand. Catalogues come in many shapes, so each guess is then tried. */
function* placesFor(value: unknown, tool: string | undefined, now?: string): Generator<JSONPath> {
  for (const [each, path] of walk(value)) {
    const isNamed = path.at(-1) === tool || (isRecord(each) && each.name === tool);
    if (tool === undefined ? each === now : isNamed) {
      yield isRecord(each) ? [...path, 'description'] : path;
    }
  }
  if (tool === undefined && isRecord(value)) yield ['instructions'];
}

function setIn(text: string, file: string, path: JSONPath, words: string): string {
  if (/\.ya?ml$/i.test(file)) {
    const document = parseDocument(text);
    document.setIn(path, words);
    return document.toString({ lineWidth: 0 });
  }
  const setJson = (json: string, at: JSONPath): string =>
    applyEdits(json, modify(json, at, words, {}));
  if (tryParseJson(text) !== undefined) return setJson(text, path);
  // JSON Lines: each item is a document of its own.
  const [item, ...inItem] = path;
  const { itemLines } = parseData(text, file, 'tools');
  const lines = text.split('\n');
  const index = (itemLines[Number(item)] ?? 0) - 1;
  return lines.with(index, setJson(lines[index] ?? '', inItem)).join('\n');
}

function reworded(text: string, file: string, { tool, text: words }: NewWords): string | undefined {
  const dataIn = (each: string): unknown => parseData(each, file, 'tools').value;
  const wordsIn = (each: string): string | undefined =>
    wordsOf(toolsFromJson(dataIn(each), shortPath(file)), tool);
  for (const path of placesFor(dataIn(text), tool, wordsIn(text))) {
    try {
      const edited = setIn(text, file, path, words);
      if ((wordsIn(edited) ?? '') === words) return edited;
    } catch {
      // A wrong guess, or a place behind a YAML alias.
    }
  }
  return undefined;
}

export function editedFile(file: string, rewordings: NewWords[]): EditedFile {
  let text = readDataText(file);
  const leftOut: NewWords[] = [];
  for (const rewording of rewordings) {
    const edited = reworded(text, file, rewording);
    if (edited === undefined) leftOut.push(rewording);
    text = edited ?? text;
  }
  return { text, leftOut };
}

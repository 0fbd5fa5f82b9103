import { createRequire } from 'node:module';
import { InputError } from '../base/errors.ts';
import { parseData, readDataText } from '../base/files/read-data.ts';
import { shortPath } from '../base/paths.ts';
import { pathAsTyped } from '../base/workspace.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Case, CaseFile } from './case.ts';
import { checkRows, type LineFinder } from './check-rows.ts';
import { type FileRows, listRows } from './list-rows.ts';
import { tableRows } from './table-rows.ts';
import { findMisspeltKey, noteUnread } from './unread-keys.ts';

/** Only a mistake needs the line of a step, so only then is the text parsed for it. JSON is YAML too. */
function lineFinder(text: string): LineFinder {
  const yaml: typeof import('yaml') = createRequire(import.meta.url)('yaml');
  const lineCounter = new yaml.LineCounter();
  const document = yaml.parseDocument(text, { lineCounter, uniqueKeys: false });
  const list = document.has('cases') ? ['cases'] : [];
  return (path) => {
    if (document.errors.length > 0) return undefined;
    const node = [path, path.slice(0, -1)]
      .map((keys) => document.getIn([...list, ...keys], true))
      .find(yaml.isNode);
    return node?.range ? lineCounter.linePos(node.range[0]).line : undefined;
  };
}

function checkFile(file: FileRows, tools: ToolSpec[], name: string, text?: string): CaseFile {
  const { rows: _rows, shared: _shared, ...rest } = file;
  const beside = Object.keys(file.kept ?? {});
  const slip = findMisspeltKey(beside);
  if (slip) throw new InputError(`${name}: ${slip}`, 'Mend it and run again. No model was called.');
  noteUnread(beside, name);
  let finder: LineFinder | undefined;
  const lineOf: LineFinder = (path) => {
    finder ??= text === undefined ? undefined : lineFinder(text);
    return finder?.(path);
  };
  return { ...rest, cases: checkRows(file, tools, name, lineOf) };
}

/** Reads CSV, TSV, JSON, JSONL or YAML, and checks every case against the tools. */
export function readCaseFile(typed: string, tools: ToolSpec[]): CaseFile {
  const file = pathAsTyped(typed);
  const name = shortPath(file);
  const text = readDataText(file);
  const isList = /\.(jsonl?|ndjson|ya?ml)$/i.test(file) || /^\s*(\[\s*)?\{/.test(text);
  if (!isList) return checkFile(tableRows(text, name, tools), tools, name);
  return checkFile(listRows(parseData(text, file, 'cases'), name), tools, name, text);
}

export function readCases(typed: string, tools: ToolSpec[]): Case[] {
  return readCaseFile(typed, tools).cases;
}

/** The same checks for what a case file would hold, written in code. */
export function checkCases(value: unknown, tools: ToolSpec[]): CaseFile {
  return checkFile(listRows({ value, itemLines: [] }, 'The list'), tools, 'The list');
}

import { parseData, readDataText } from '../base/files/read-data.ts';
import { shortPath } from '../base/paths.ts';
import { pathAsTyped } from '../base/workspace.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Case, CaseFile } from './case.ts';
import { checkRows, noteUnread } from './check-rows.ts';
import { listRows, rowOfItem } from './list-rows.ts';
import { tableRows } from './table-rows.ts';

/** Reads CSV, TSV, JSON, JSONL or YAML, and checks every case against the tools. */
export function readCaseFile(typed: string, tools: ToolSpec[]): CaseFile {
  const file = pathAsTyped(typed);
  const name = shortPath(file);
  const text = readDataText(file);
  const isList = /\.(jsonl?|ndjson|ya?ml)$/i.test(file) || /^\s*(\[\s*)?\{/.test(text);
  const { rows, ...rest } = isList
    ? listRows(parseData(text, file, 'cases'), name)
    : tableRows(text, name, tools);
  noteUnread(Object.keys(rest.kept ?? {}), name);
  return { ...rest, cases: checkRows(rows, tools, name) };
}

export function readCases(typed: string, tools: ToolSpec[]): Case[] {
  return readCaseFile(typed, tools).cases;
}

/** The same checks for cases that were written in code. */
export function checkCases(cases: readonly unknown[], tools: ToolSpec[]): Case[] {
  const rows = cases.map((item, index) => rowOfItem(item, `case ${index + 1}`));
  return checkRows(rows, tools, 'The list');
}

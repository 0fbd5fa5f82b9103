import { InputError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { shortPath } from '../base/paths.ts';
import { pathAsTyped } from '../base/workspace.ts';
import type { RoutingCase } from '../judge/judge.ts';
import type { ToolSpec } from '../model/request.ts';
import { checkRows } from './cases/check-rows.ts';
import { type CaseRow, findFields } from './cases/fields.ts';
import { tableRows } from './cases/table-rows.ts';
import type { Parsed } from './parse-json.ts';
import { parseData, readDataText } from './read-data.ts';

function rowOf(item: unknown, place: string): CaseRow {
  const record = isRecord(item) ? item : {};
  const keys = Object.keys(record);
  const { request, tool, args } = findFields(keys);
  const values = Object.values(record);
  return { place, keys, request: values[request], tool: values[tool], args: values[args] };
}

function listRows({ value, itemLines }: Parsed, name: string): CaseRow[] {
  const list = isRecord(value) ? value.cases : value;
  if (Array.isArray(list)) {
    // In a file of one long line, the line alone would not say which case is meant.
    const sharesLines = list.length > 1 && itemLines[0] === itemLines[1];
    return list.map((item, index) =>
      rowOf(item, `line ${itemLines[index] ?? 1}${sharesLines ? `, case ${index + 1}` : ''}`),
    );
  }
  const only = rowOf(value, 'line 1');
  if (only.request !== undefined) return [only];
  throw new InputError(
    `${name} holds no list of cases.`,
    'Write a list, alone or under "cases", in which each item has a request and a tool.',
  );
}

/** Reads CSV, TSV, JSON, JSONL or YAML, and checks every case against the tools. */
export function readCases(typed: string, tools: ToolSpec[]): RoutingCase[] {
  const file = pathAsTyped(typed);
  const name = shortPath(file);
  const text = readDataText(file);
  const isList = /\.(jsonl?|ndjson|ya?ml)$/i.test(file) || /^\s*(\[\s*)?\{/.test(text);
  const rows = isList ? listRows(parseData(text, file, 'cases'), name) : tableRows(text, name);
  return checkRows(rows, tools, name);
}

/** The same checks for cases that were written in code. */
export function checkCases(cases: unknown[], tools: ToolSpec[]): RoutingCase[] {
  const rows = cases.map((item, index) => rowOf(item, `case ${index + 1}`));
  return checkRows(rows, tools, 'The list');
}

// Pure, so that the Studio's page can check a row as it is typed.

import { InputError } from '../base/errors.ts';
import { checkUnfolded } from '../base/files/depth.ts';
import { asText, isRecord, tryParseJson } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Case, HistoryMessage } from './case.ts';
import type { CaseField, CaseRow } from './fields.ts';
import { promptOfHistory } from './history.ts';
import { BadField, isBlank, type RowContext, readLabel } from './read-label.ts';
import { checkNever, readStanding, readTask } from './read-steps.ts';

export type RowCheck =
  | { case: Case; problem?: undefined }
  | { case?: undefined; problem: string; field: CaseField; path: BadField['path'] };

type JsonParser = (json: string, field: CaseField) => unknown;

function within<Value>(field: CaseField, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new BadField(field, error.message) : error;
  }
}

function cellValue(given: unknown, field: CaseField, parse: JsonParser): unknown {
  if (isBlank(given)) return undefined;
  let value = given;
  if (typeof given === 'string') {
    // Word processors and spreadsheets curl quotes as they are typed.
    const straight = given.replace(/[“”„]/g, '"').replaceAll('\u00a0', ' ');
    const json = [given, straight].find((each) => tryParseJson(each) !== undefined);
    if (json !== undefined) value = parse(json, field);
  }
  checkUnfolded(value, field);
  return value;
}

function readRequest(given: unknown): string {
  const request = typeof given === 'number' ? String(given) : (given ?? '');
  if (typeof request !== 'string') throw new BadField('request', 'the request must be text.');
  if (!request.trim()) throw new BadField('request', 'there is no request.');
  return request.trim();
}

function readTurns(
  row: CaseRow,
  context: RowContext,
  { results }: Pick<Case, 'results'>,
): Pick<Case, 'request' | 'history'> {
  const turns = context.valueOf(row.history, 'history') ?? [];
  if (!Array.isArray(turns)) {
    const found = shorten(asText(turns), 60);
    throw new BadField('history', `history must be a list of { role, content }, not: ${found}`);
  }
  // A whole conversation under `messages` ends in its request.
  const last = turns.at(-1);
  const endsInRequest =
    isBlank(row.request) &&
    isRecord(last) &&
    last.role === 'user' &&
    typeof last.content !== 'object';
  const history: HistoryMessage[] = endsInRequest ? turns.slice(0, -1) : turns;
  const endsInResult =
    within('history', () => promptOfHistory({ history, results })).at(-1)?.role === 'tool';
  if (endsInResult && !endsInRequest && isBlank(row.request ?? '')) return { request: '', history };
  const request = readRequest(endsInRequest ? last.content : row.request);
  return history.length > 0 ? { request, history } : { request };
}

export function rowContext(
  tools: ToolSpec[],
  parse: JsonParser = (json) => JSON.parse(json),
): RowContext {
  return {
    tools: new Map(tools.map((tool) => [tool.name, tool])),
    valueOf: (given, field) => within(field, () => cellValue(given, field, parse)),
  };
}

/** Turns a row into a case, or says what is wrong with it. */
export function checkRow(row: CaseRow, context: RowContext): RowCheck {
  try {
    const { kept } = row;
    const standing = readStanding(row, context);
    const turns = readTurns(row, context, standing);
    const expected = isBlank(row.steps)
      ? readLabel(row, context)
      : readTask(row, context, standing);
    const each = { ...turns, ...expected, ...standing, ...(kept && { kept }) };
    checkNever(each);
    return { case: each };
  } catch (error) {
    if (!(error instanceof BadField)) throw error;
    return { problem: error.message, field: error.field, path: error.path };
  }
}

export function rowChecker(tools: ToolSpec[]): (row: CaseRow) => RowCheck {
  const context = rowContext(tools);
  return (row) => checkRow(row, context);
}

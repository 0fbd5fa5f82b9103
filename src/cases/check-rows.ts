import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { parseJson } from '../base/files/parse-json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { count, shorten } from '../base/phrases.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Case } from './case.ts';
import { checkRow, rowContext } from './check-row.ts';
import { NO_LABEL, type PlacedRow } from './fields.ts';
import type { FileRows } from './list-rows.ts';
import { BadField, type RowContext } from './read-label.ts';
import { readStanding } from './read-steps.ts';
import { findMisspeltKey, noteUnread } from './unread-keys.ts';

const MOST_NAMED = 10;

/** The line of a value in a file's list of cases, from the keys and indexes that lead to it. */
export type LineFinder = (path: (string | number)[]) => number | undefined;

function checkCount(rows: PlacedRow[], name: string): void {
  if (rows.length === 0) {
    throw new InputError(
      `${name} has no cases.`,
      'Add a request, and the tool that it should reach.',
    );
  }
  if (rows.length > FILE_LIMITS.cases) {
    throw new InputError(
      `${name} has ${count(rows.length, 'case')}, and the limit is ${count(FILE_LIMITS.cases, 'case')}.`,
      'Split it into several files.',
    );
  }
}

/** A file with no label at all is run to see where its requests go, unless its labels are misnamed. */
function withLabels(rows: PlacedRow[], tools: ToolSpec[], name: string): PlacedRow[] {
  const saysNothing = (row: PlacedRow): boolean =>
    !['tool', 'calls', 'ask', 'steps'].some((key) => key in row);
  // A case that only says what must never happen needs no label.
  if (!rows.every(saysNothing)) {
    return rows.map((row) => (saysNothing(row) && row.never ? { ...row, tool: NO_LABEL } : row));
  }
  const names = new Set<unknown>(tools.map((tool) => tool.name));
  for (const { kept = {}, place } of rows) {
    const [key] =
      Object.entries(kept).find(
        ([key, value]) => /tool/i.test(key) || [value].flat().some((each) => names.has(each)),
      ) ?? [];
    if (key === undefined) continue;
    throw new InputError(
      `${name}, ${place}: there is no tool, and "${shorten(key, 60)}" is not read.`,
      'If it holds the expected tools, call it "tool". If not, remove it.',
    );
  }
  return rows.map((row) => ({ ...row, tool: NO_LABEL }));
}

/** `toolschool cases` writes a skeleton whose requests begin like this. */
function noteUnfilled(cases: Case[], name: string): void {
  const unfilled = cases.filter(({ request }) => request.startsWith('TODO:')).length;
  if (unfilled === 0) return;
  const which = `${count(unfilled, 'request')} with "TODO:"`;
  activity.emit(
    'notice',
    `${name} still has ${which}. Until you write real ones, their verdicts mean nothing.`,
  );
}

function contextOf({ shared = {} }: FileRows, tools: ToolSpec[], name: string): RowContext {
  const context = rowContext(tools, (json, field) => parseJson(json, field).value);
  try {
    return { ...context, shared: readStanding(shared, context) };
  } catch (error) {
    if (!(error instanceof BadField)) throw error;
    throw new InputError(
      `${name}, under ${error.field}: ${error.message}`,
      'Mend it and run again. No model was called.',
    );
  }
}

/** Turns rows into cases, or names the bad ones together, so that one edit can mend them all. */
export function checkRows(
  file: FileRows,
  tools: ToolSpec[],
  name: string,
  lineOf: LineFinder,
): Case[] {
  const { rows } = file;
  checkCount(rows, name);
  const context = contextOf(file, tools, name);
  const cases: Case[] = [];
  const problems: string[] = [];
  for (const row of withLabels(rows, tools, name)) {
    const { item, place, kept = {} } = row;
    const slip = item === undefined ? undefined : findMisspeltKey(Object.keys(kept));
    const checked = checkRow(row, context);
    if (checked.case && !slip) {
      cases.push(checked.case);
      continue;
    }
    const isInStep = !slip && !checked.case && checked.field === 'steps' && item !== undefined;
    const line = isInStep && !place.includes('case') && lineOf([item, 'steps', ...checked.path]);
    const problem = `${name}, ${line ? `line ${line}` : place}: ${slip ?? checked.problem}`;
    if (problems.push(problem) === MOST_NAMED) break;
  }
  if (problems.length === 0)
    noteUnread([...new Set(rows.flatMap(({ kept = {} }) => Object.keys(kept)))], name);
  noteUnfilled(cases, name);
  if (problems.length === 0) return cases;
  const more = problems.length === MOST_NAMED ? ' There may be more.' : '';
  throw new InputError(
    problems.join('\n'),
    `Mend ${problems.length === 1 ? 'it' : 'them'} and run again.${more} No model was called.`,
  );
}

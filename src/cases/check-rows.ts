import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { parseJson } from '../base/files/parse-json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { count, shorten } from '../base/phrases.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Case } from './case.ts';
import { rowChecker } from './check-row.ts';
import { hintFor, NO_LABEL, type PlacedRow } from './fields.ts';

const MOST_NAMED = 10;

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
  if (rows.some((row) => 'tool' in row || 'calls' in row || 'ask' in row)) return rows;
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

/** Says which columns or keys are not read, so that a misspelt one cannot pass for a check. */
export function noteUnread(keys: string[], name: string): void {
  if (keys.length === 0) return;
  const named = keys.map((key) => `"${shorten(key, 60)}" (${hintFor(key)})`);
  activity.emit('notice', `${name}: the lab does not read ${shorten(named.join(', '), 2000)}.`);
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

/** Turns rows into cases, or names the bad ones together, so that one edit can mend them all. */
export function checkRows(rows: PlacedRow[], tools: ToolSpec[], name: string): Case[] {
  checkCount(rows, name);
  noteUnread([...new Set(rows.flatMap(({ kept = {} }) => Object.keys(kept)))], name);
  const check = rowChecker(tools, (json, field) => parseJson(json, field).value);
  const cases: Case[] = [];
  const problems: string[] = [];
  for (const row of withLabels(rows, tools, name)) {
    const checked = check(row);
    if (checked.case) cases.push(checked.case);
    else if (problems.push(`${name}, ${row.place}: ${checked.problem}`) === MOST_NAMED) break;
  }
  noteUnfilled(cases, name);
  if (problems.length === 0) return cases;
  const more = problems.length === MOST_NAMED ? ' There may be more.' : '';
  throw new InputError(
    problems.join('\n'),
    `Mend ${problems.length === 1 ? 'it' : 'them'} and run again.${more} No model was called.`,
  );
}

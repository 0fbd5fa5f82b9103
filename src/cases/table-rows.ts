import { InputError } from '../base/errors.ts';
import { checkLineCount } from '../base/files/read-data.ts';
import type { ToolSpec } from '../model/request.ts';
import {
  bareName,
  type CaseField,
  fieldsNamed,
  LIKE_A_FORMULA,
  NO,
  rowFrom,
  YES,
} from './fields.ts';
import type { FileRows } from './list-rows.ts';
import { findHeader, noteAbove, unquoted } from './table-header.ts';
import { QUOTE_FIX, splitTable, type TableLine } from './table-lines.ts';

function withoutApostrophe(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** With one column there is nothing to delimit, so a comma is part of its request. */
function bareRows(lines: string[], name: string, isTable: boolean): FileRows['rows'] {
  checkLineCount(lines.length, name);
  // A quoted cell may run over several lines.
  const records = isTable ? lines.join('\n').match(/^"[^"]*(?:""[^"]*)*"$|^.+/gm) : lines;
  const texts = (records ?? []).map((text) => text.trim()).filter(Boolean);
  return texts.map((text, at) => ({
    place: `request ${at + 1}`,
    request: withoutApostrophe(unquoted(text)),
  }));
}

/** A sheet may have its own History, Input or Ask column of remarks. That one is only kept. */
function holdsRemarks(
  field: CaseField,
  title: string,
  cells: string[],
  tools: ToolSpec[],
): boolean {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  if (filled.length === 0) return false;
  if (field === 'ask') {
    const isTool = (cell: string): boolean =>
      tools.some(({ name }) => name.toLowerCase() === cell.toLowerCase());
    return !filled.some((cell) => YES.test(cell) || NO.test(cell) || isTool(cell));
  }
  const holdsJson =
    ['history', 'calls', 'steps', 'results'].includes(field) || bareName(title) === 'input';
  return holdsJson && !filled.some((cell) => /^[[{]/.test(cell));
}

function checkHeader(
  { line, cells }: TableLine,
  fields: (CaseField | undefined)[],
  name: string,
): void {
  const bare = cells.map(bareName);
  const twice = cells.find((_cell, at) => fields[at] && bare.includes(bare[at] ?? '', at + 1));
  if (twice === undefined) return;
  throw new InputError(
    `${name}, line ${line}: two columns are called "${twice}".`,
    'Rename or remove one.',
  );
}

export function tableRows(text: string, name: string, tools: ToolSpec[]): FileRows {
  const all = text.split('\n');
  const isPlainText = /\.txt$/i.test(name) && !text.includes('\t');
  const found = findHeader(all, isPlainText);
  if (!found) {
    if (isPlainText) return { rows: bareRows(all, name, false) };
    throw new InputError(
      `${name}, line 1: there is no header with the columns "request" and "tool".`,
      'Begin the file with the line: request,tool,args',
    );
  }
  const note = noteAbove(all.slice(0, found.index));
  if (!all[found.index]?.includes(found.delimiter)) {
    return { ...note, rows: bareRows(all.slice(found.index + 1), name, !isPlainText) };
  }

  const [header = { line: 1, cells: [] }, ...below] = splitTable(all, found, name);
  const titles = header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1);
  const lines = below.filter(
    ({ cells }) =>
      cells.some((cell) => cell.trim()) && cells.some((cell, at) => cell !== header.cells[at]),
  );
  const fields = fieldsNamed(titles).map((field, at) => {
    const column = lines.map(({ cells }) => cells[at] ?? '');
    return field && !holdsRemarks(field, titles[at] ?? '', column, tools) ? field : undefined;
  });
  checkHeader(header, fields, name);
  const columns = titles.map((title, at) =>
    title && titles.indexOf(title) === at
      ? withoutApostrophe(title)
      : `${title || 'column'} ${at + 1}`,
  );

  const rows = lines.map(({ line, cells }) => {
    if (cells.slice(titles.length).some((cell) => cell.trim())) {
      throw new InputError(
        `${name}, line ${line}: the row has more cells than the header's ${titles.length}.`,
        QUOTE_FIX,
      );
    }
    const entries = columns.map((column, at): [string, unknown] => [
      column,
      withoutApostrophe(cells[at] ?? '') || undefined,
    ]);
    return { place: `line ${line}`, ...rowFrom(entries, fields) };
  });
  return { ...note, columns, rows };
}

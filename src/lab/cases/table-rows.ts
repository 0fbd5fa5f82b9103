import { parse } from 'csv-parse/sync';
import { InputError } from '../../base/errors.ts';
import { tryParseJson } from '../../base/json.ts';
import type { ToolSpec } from '../../model/request.ts';
import { checkLineCount } from '../read-data.ts';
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

const DELIMITERS = [',', '\t', ';', '|'];
const LINES_ABOVE_THE_HEADER = 20;
const QUOTED_NOTE = /^"# ([^"]|"")*"[,;\t]*$/;
const QUOTE_FIX =
  'Put quotes around a cell that holds a comma or a quote, and double its own quotes.';

interface Line {
  line: number;
  cells: string[];
}

interface Header {
  index: number;
  delimiter: string;
}

/** The header shows the delimiter. Whatever stands above it, such as a title, is the note. */
function findHeader(lines: string[], isPlainText: boolean): Header | undefined {
  const candidates = lines
    .slice(0, LINES_ABOVE_THE_HEADER + 1)
    .flatMap((line, index) =>
      DELIMITERS.map((delimiter) => {
        const names = QUOTED_NOTE.test(line) ? [] : line.split(delimiter);
        return { index, delimiter, fields: fieldsNamed(names) };
      }),
    )
    .filter(({ fields }) => fields.includes('request'));
  const having = (field: CaseField): Header | undefined =>
    candidates.find(({ fields }) => fields.includes(field));
  const labelled = having('tool') ?? having('calls');
  if (labelled) return labelled;
  if (isPlainText)
    return candidates.find(({ index, fields }) => index === 0 && fields.length === 1);
  // The first may be a title, but a line further down, such as "Question, where is it?", is a request.
  const first = candidates[0]?.index ?? 0;
  const second = lines.findIndex((line, index) => index > first && /\w/.test(line));
  return candidates
    .filter(({ index }) => index === first || index === second)
    .sort((a, b) => b.fields.length - a.fields.length)[0];
}

/** People type the JSON of `args` at the end of a row as it is, commas and all. */
function withQuotedJson(line: string, delimiter: string): string {
  const cells = line.split(delimiter);
  const first = cells.findIndex((cell) => /^\s*\[?\{"/.test(cell));
  const json = cells.slice(first).join(delimiter);
  if (first < 1 || tryParseJson(json) === undefined) return line;
  return [...cells.slice(0, first), `"${json.trim().replaceAll('"', '""')}"`].join(delimiter);
}

function trimmed(cell: string): string {
  const text = cell.trimEnd();
  const keptItsQuotes = text !== cell && /^".*"$/.test(text);
  return keptItsQuotes ? text.slice(1, -1) : text;
}

function splitLines(all: string[], header: Header, name: string, relaxed = false): Line[] {
  const { index, delimiter } = header;
  // A spreadsheet can save a million empty rows below the last real one.
  const used = all.slice(index, all.findLastIndex((line) => /[^\s,;|]/.test(line)) + 1);
  checkLineCount(used.length, name);
  const lines: Line[] = [];
  let next = index + 1;
  const unclosed = (): InputError =>
    new InputError(`${name}, line ${next}: a quote opens and is never closed.`, QUOTE_FIX);
  try {
    parse(used.map((line) => (relaxed ? withQuotedJson(line, delimiter) : line)).join('\n'), {
      delimiter,
      ltrim: true,
      // It would refuse text after a closing quote, as in: "Hello" I said
      rtrim: !relaxed,
      relax_column_count: true,
      relax_quotes: relaxed,
      on_record(cells: string[], read) {
        // A stray quote pairs with one in a later row, and would swallow the rows between.
        if (relaxed && cells.some((cell) => /^".*\n/.test(cell))) throw unclosed();
        lines.push({ line: next, cells: relaxed ? cells.map(trimmed) : cells });
        next = index + read.lines + 1;
        return null;
      },
    });
  } catch {
    // People type quotes inside a cell without doubling them.
    if (!relaxed) return splitLines(all, header, name, true);
    throw unclosed();
  }
  return lines;
}

function withoutApostrophe(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}

function unquoted(text: string): string {
  return /^"[^"]*(?:""[^"]*)*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

function noteAbove(lines: string[]): Pick<FileRows, 'note'> {
  const note = lines
    .filter((line) => !/^sep=.$/i.test(line))
    .map((line) => unquoted(line.replace(/(?<![\s,;|])[\s,;|]+$/, '')).replace(/^#+ /, ''))
    .join('\n')
    .trim();
  return note ? { note } : {};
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
    const isTool = (cell: string): boolean => tools.some(({ name }) => name === cell);
    return !filled.some((cell) => YES.test(cell) || NO.test(cell) || isTool(cell));
  }
  const holdsJson = field === 'history' || field === 'calls' || bareName(title) === 'input';
  return holdsJson && !filled.some((cell) => /^[[{]/.test(cell));
}

function checkHeader({ line, cells }: Line, fields: (CaseField | undefined)[], name: string): void {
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

  const [header = { line: 1, cells: [] }, ...below] = splitLines(all, found, name);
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

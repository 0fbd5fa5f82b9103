import { parse } from 'csv-parse/sync';
import { InputError } from '../base/errors.ts';
import { checkLineCount } from '../base/files/read-data.ts';
import { tryParseJson } from '../base/json.ts';
import type { TableHeader } from './table-header.ts';

export const QUOTE_FIX =
  'Put quotes around a cell that holds a comma or a quote, and double its own quotes.';

export interface TableLine {
  line: number;
  cells: string[];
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

export function splitTable(
  all: string[],
  header: TableHeader,
  name: string,
  relaxed = false,
): TableLine[] {
  const { index, delimiter } = header;
  // A spreadsheet can save a million empty rows below the last real one.
  const used = all.slice(index, all.findLastIndex((line) => /[^\s,;|]/.test(line)) + 1);
  checkLineCount(used.length, name);
  const lines: TableLine[] = [];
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
    if (!relaxed) return splitTable(all, header, name, true);
    throw unclosed();
  }
  return lines;
}

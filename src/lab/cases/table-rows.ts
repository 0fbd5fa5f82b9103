import { parse } from 'csv-parse/sync';
import { InputError } from '../../base/errors.ts';
import { tryParseJson } from '../../base/json.ts';
import { checkLineCount } from '../read-data.ts';
import { bareName, type CaseRow, findFields, LIKE_A_FORMULA } from './fields.ts';

const DELIMITERS = [',', '\t', ';', '|'];
const LINES_ABOVE_THE_HEADER = 20;
const QUOTE_FIX =
  'Put quotes around a cell that holds a comma or a quote, and double its own quotes.';

interface Line {
  line: number;
  cells: string[];
}

/** The header shows the delimiter. Whatever stands above it, such as a title, is passed over. */
function findHeader(text: string, name: string): { index: number; delimiter: string } {
  for (const [index, line] of text.split('\n', LINES_ABOVE_THE_HEADER + 1).entries()) {
    const delimiter = DELIMITERS.find((candidate) => {
      const { request, tool } = findFields(line.split(candidate));
      return request >= 0 && tool >= 0;
    });
    if (delimiter) return { index, delimiter };
  }
  throw new InputError(
    `${name}, line 1: there is no header with the columns "request" and "tool".`,
    'Begin the file with the line: request,tool,args',
  );
}

/** People type the JSON of `args` at the end of a row as it is, commas and all. */
function withQuotedJson(line: string, delimiter: string): string {
  const cells = line.split(delimiter);
  const first = cells.findIndex((cell) => cell.trimStart().startsWith('{"'));
  const json = cells.slice(first).join(delimiter);
  if (first < 1 || tryParseJson(json) === undefined) return line;
  return [...cells.slice(0, first), `"${json.trim().replaceAll('"', '""')}"`].join(delimiter);
}

function trimmed(cell: string): string {
  const text = cell.trimEnd();
  const keptItsQuotes = text !== cell && /^".*"$/.test(text);
  return keptItsQuotes ? text.slice(1, -1) : text;
}

function splitLines(text: string, name: string, { relaxed = false } = {}): Line[] {
  const { index, delimiter } = findHeader(text, name);
  const all = text.split('\n');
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
    if (!relaxed) return splitLines(text, name, { relaxed: true });
    throw unclosed();
  }
  return lines;
}

function withoutApostrophe(cell?: string): string | undefined {
  return cell?.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}

export function tableRows(text: string, name: string): CaseRow[] {
  const [header, ...lines] = splitLines(text, name);
  const names = header?.cells ?? [];
  const columns = findFields(names);
  const bare = names.map(bareName);
  const twice = Object.values(columns).find(
    (at) => at >= 0 && bare.includes(bare[at] ?? '', at + 1),
  );
  if (twice !== undefined) {
    throw new InputError(
      `${name}, line ${header?.line}: two columns are called "${names[twice]}".`,
      'Rename or remove one.',
    );
  }

  const width = names.findLastIndex(Boolean) + 1;
  const isCase = ({ cells }: Line): boolean =>
    cells.some((cell) => cell.trim()) && cells.some((cell, at) => cell !== names[at]);
  return lines.filter(isCase).map(({ line, cells }) => {
    if (cells.slice(width).some((cell) => cell.trim())) {
      throw new InputError(
        `${name}, line ${line}: the row has more cells than the header's ${width}.`,
        QUOTE_FIX,
      );
    }
    return {
      place: `line ${line}`,
      request: withoutApostrophe(cells[columns.request]),
      tool: withoutApostrophe(cells[columns.tool]),
      args: cells[columns.args],
    };
  });
}

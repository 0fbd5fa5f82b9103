import { plain } from '../../views/terminal/text.ts';
import type { Outline, ReportTable, TableCell } from './outline.ts';

// GitHub takes no more than 65,536 characters in a comment.
const ROOM_FOR_ROWS = 55_000;
const MOST_ROWS = 50;

// GitHub would turn these into a mention, a link or an emoji. A backslash does not stop it, and a code span does.
const LIVE_WORDS =
  /((?:[\w.+-]{0,64}@[\w./-]+|#\d+|GH-\d+|[a-z]{0,12}:\/\/[\w./?=%#:~+-]*|www\.[\w./-]+|(?<![a-z\d]):[a-z][\w+-]{0,40}:)+)/i;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function escaped(text: string): string {
  return plain(text)
    .replaceAll('\n', ' ')
    .split(LIVE_WORDS)
    .map((piece, index) =>
      index % 2 === 1
        ? `\`${piece}\``
        : piece.replace(
            // Inside a word, as in get_weather, an underscore means nothing.
            /[&<>\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi,
            (mark) => ENTITIES[mark] ?? `\\${mark}`,
          ),
    )
    .join('');
}

function cellOf(cell: TableCell): string {
  if (typeof cell === 'string') return escaped(cell);
  if ('lines' in cell) return cell.lines.map(escaped).join('<br>');
  const marked = cell.map(({ text, change }) => {
    const tag = change === 'added' ? 'ins' : 'del';
    return change ? `<${tag}>${escaped(text)}</${tag}>` : escaped(text);
  });
  return marked.join('');
}

export function markdownOf(outlines: Outline[]): string {
  let room = ROOM_FOR_ROWS;
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;

  function tableOf({ heading, columns, rows, isFolded }: ReportTable): string {
    const shown: string[] = [];
    for (const row of rows.slice(0, MOST_ROWS)) {
      // A table's first rows are always there, so that the figures never give way to cases.
      if (room <= 0 && shown.length >= 8) break;
      const text = line(row.map(cellOf));
      room -= text.length;
      shown.push(text);
    }
    const table = [line(columns.map(escaped)), line(columns.map(() => '---')), ...shown].join('\n');
    const left = rows.length - shown.length;
    const body = left > 0 ? `${table}\n\nAnd ${left} more, which the HTML report lists.` : table;
    return isFolded
      ? `<details><summary>${heading}</summary>\n\n${body}\n\n</details>`
      : `### ${heading}\n\n${body}`;
  }

  const blocks = outlines.flatMap(({ title, verdict, tables }) => [
    `## ${escaped(title)}`,
    escaped(verdict),
    ...tables.map(tableOf),
  ]);
  return `<!-- toolschool lab -->\n\n${blocks.join('\n\n')}\n`;
}

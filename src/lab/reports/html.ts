import { plain } from '../../views/terminal/text.ts';
import type { Outline, ReportTable, TableCell } from './outline.ts';
import { oneLine } from './phrases.ts';

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; margin: 2rem 0 0.5rem; }
h2, summary { font-size: 1.1rem; font-weight: 600; margin: 1.5rem 0 0.5rem; }
summary { cursor: pointer; }
.passed, .failed, .mixed { padding: 0.75rem 1rem; border-radius: 6px; }
.passed, ins { background: #2da44e33; }
.mixed { background: #d4a72c33; }
.failed, del { background: #e5534b33; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: 0.4rem 0.6rem; border-bottom: 1px solid #8885; text-align: left; vertical-align: top; }
td { min-width: 7rem; overflow-wrap: anywhere; white-space: pre-wrap; }
`;

function escaped(text: string): string {
  return plain(oneLine(text)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function element(tag: string, ...inner: string[]): string {
  return `<${tag}>${inner.join('')}</${tag}>`;
}

function cellOf(cell: TableCell): string {
  if (typeof cell === 'object' && 'lines' in cell)
    return element('td', cell.lines.map(escaped).join('<br>'));
  const parts = typeof cell === 'string' ? [{ text: cell, change: undefined }] : cell;
  const marked = parts.map(({ text, change }) =>
    change ? element(change === 'added' ? 'ins' : 'del', escaped(text)) : escaped(text),
  );
  return element('td', ...marked);
}

function tableOf({ heading, columns, rows, isFolded }: ReportTable): string {
  const head = element('tr', ...columns.map((column) => element('th', escaped(column))));
  const body = rows.map((row) => element('tr', ...row.map(cellOf)));
  const table = element('table', element('thead', head), element('tbody', body.join('\n')));
  return isFolded
    ? element('details', element('summary', heading), table)
    : element('h2', heading) + table;
}

/** One page that loads nothing and runs nothing. */
export function htmlOf(outlines: Outline[]): string {
  const sections = outlines.flatMap(({ tone, title, verdict, tables }) => [
    element('h1', escaped(title)),
    `<p class="${tone}">${escaped(verdict)}</p>`,
    ...tables.map(tableOf),
  ]);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tool School lab</title>
<style>${STYLE}</style>
</head>
<body>
${sections.join('\n')}
</body>
</html>
`;
}

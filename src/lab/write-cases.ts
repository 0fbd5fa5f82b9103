import type { RoutingCase } from '../judge/judge.ts';
import { LIKE_A_FORMULA } from './cases/fields.ts';

function cellOf(text: string): string {
  const safe = LIKE_A_FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** CSV that a spreadsheet shows as text, and that `readCases` reads back unchanged. */
export function casesToCsv(cases: RoutingCase[]): string {
  const rows = cases.map(({ request, tool, args }) =>
    [request, tool ?? 'none', args ? JSON.stringify(args) : ''].map(cellOf).join(','),
  );
  const csv = `${['request,tool,args', ...rows].join('\n')}\n`;
  // Without a byte order mark, Excel reads UTF-8 as its local encoding.
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

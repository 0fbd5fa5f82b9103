import type { LabReport } from '../../../src/lab/report.ts';
import { sideBySideOf } from '../../../src/lab/reports/side-by-side.ts';
import { cell, color, WIDTH } from '../../../src/views/terminal/text.ts';
import { section } from './parts.ts';

const NARROWEST_LABEL = 24;

export function renderSideBySide(reports: LabReport[]): string {
  const { titles, totals, cases } = sideBySideOf(reports);
  const width = Math.max(
    4,
    Math.min(22, Math.floor((WIDTH - NARROWEST_LABEL - 2) / reports.length) - 1),
  );
  const labelWidth = Math.max(8, WIDTH - 2 - reports.length * (width + 1));
  // The verdicts' marks are the lab's own, so they stand outside the cell that is made safe.
  const column = (text: string): string =>
    /^[✓✗]/.test(text) ? text[0] + cell(text.slice(1), width - 1) : cell(text, width);
  const row = ([label = '', ...cells]: string[]): string =>
    `  ${cell(label, labelWidth)} ${cells.map(column).join(' ')}`.trimEnd();
  // Two models or two files differ at their ends.
  const ends = titles.map((title) => (title.length > width ? `…${title.slice(1 - width)}` : title));
  return [
    color.bold('Side by side'),
    color.cyan(row(['', ...ends])),
    ...totals.map(row),
    ...section(
      'Each case',
      cases,
      ([verdicts, costs]) => `${row(verdicts)}\n${color.dim(row(costs))}`,
    ),
  ].join('\n');
}

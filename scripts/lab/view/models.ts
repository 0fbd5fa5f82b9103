import type { LabCase, LabReport } from '../../../src/lab/report.ts';
import { nameOf } from '../../../src/lab/reports/phrases.ts';
import { cell, color, WIDTH } from '../../../src/views/terminal/text.ts';
import { section } from './parts.ts';

const NARROWEST_LABEL = 24;

function verdictOf(each?: LabCase): string {
  if (!each?.fault) return each?.outcome === 'pass' ? '✓' : 'not judged';
  const isMisrouted = /^(wrong-tool|missed-call|needless-call)$/.test(each.outcome);
  return `✗ ${isMisrouted && each.got !== each.expected ? nameOf(each.got) : each.outcome}`;
}

/** A column for each model: the scores, then every request that one of them failed. */
export function renderModels(reports: LabReport[]): string {
  const width = Math.max(
    4,
    Math.min(22, Math.floor((WIDTH - NARROWEST_LABEL - 2) / reports.length) - 1),
  );
  const labelWidth = Math.max(8, WIDTH - 2 - reports.length * (width + 1));
  const row = (label: string, value: (report: LabReport) => string): string =>
    `  ${cell(label, labelWidth)} ${reports.map((report) => cell(value(report), width)).join(' ')}`.trimEnd();

  const failed = (reports[0]?.cases ?? [])
    .map(({ request }, index) => ({ request, index }))
    .filter(({ index }) => reports.some(({ cases }) => cases[index]?.fault));
  return [
    color.bold('Side by side'),
    color.cyan(row('', ({ model }) => (model.length > width ? model.replace(/^\w+:/, '') : model))),
    row('Passed', ({ passed, total }) => `${passed}/${total}`),
    row('Tool right', ({ scores }) => `${scores.tool.right}/${scores.tool.of}`),
    row('Arguments right', ({ scores }) => `${scores.args.right}/${scores.args.of}`),
    ...section('Failed on at least one', failed, ({ request, index }) =>
      row(request, ({ cases }) => verdictOf(cases[index])),
    ),
  ].join('\n');
}

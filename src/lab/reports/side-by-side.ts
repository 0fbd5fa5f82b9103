import { duration } from '../../base/phrases.ts';
import type { LabCase, LabReport } from '../report.ts';
import { nameOf } from './phrases.ts';

/** A label, and then a cell for each report. */
type Row = [label: string, ...cells: string[]];

export interface SideBySide {
  titles: string[];
  totals: Row[];
  /** For each case, its verdicts and then what it cost. Those that failed somewhere come first. */
  cases: [verdicts: Row, costs: Row][];
}

function verdictOf({ fault, outcome, got, expected }: LabCase): string {
  if (!fault) return outcome === 'pass' ? '✓' : 'not judged';
  const isMisrouted = /^(wrong-tool|missed-call|needless-call)$/.test(outcome);
  return `✗ ${isMisrouted && got !== expected ? nameOf(got) : outcome}`;
}

function tokensFor(cases: LabCase[]): string {
  const all = cases.reduce((sum, { usage }) => sum + usage.inputTokens + usage.outputTokens, 0);
  return all > 0 ? Math.round(all / cases.length).toLocaleString('en-US') : 'n/a';
}

function timeFor(cases: LabCase[]): string {
  const all = cases.reduce((sum, { usage }) => sum + (usage.ms ?? Number.NaN), 0);
  return Number.isNaN(all) ? 'n/a' : duration(all / cases.length);
}

/** A column for each model, or for each version of the tools. */
export function sideBySideOf(reports: LabReport[]): SideBySide {
  const row = (label: string, cell: (report: LabReport) => string): Row => [
    label,
    ...reports.map(cell),
  ];
  const isOneModel = new Set(reports.map(({ model }) => model)).size === 1;
  const cases = (reports[0]?.cases ?? []).map(({ request }, at) => ({
    request,
    results: reports.map((report) => report.cases[at] as LabCase),
  }));
  const hasFailed = ({ results }: (typeof cases)[number]): number =>
    Number(results.some(({ fault }) => fault));
  return {
    titles: reports.map(({ tools, model }) =>
      tools && isOneModel ? tools : `${tools ?? ''} ${model}`.trim(),
    ),
    totals: [
      row('Passed', ({ passed, total }) => `${passed}/${total}`),
      row('Tool right', ({ scores }) => `${scores.tool.right}/${scores.tool.of}`),
      row('Arguments right', ({ scores }) => `${scores.args.right}/${scores.args.of}`),
      row('Tokens for each case', (report) => tokensFor(report.cases)),
      row('Time for each case', (report) => timeFor(report.cases)),
    ],
    cases: cases
      .sort((a, b) => hasFailed(b) - hasFailed(a))
      .map(({ request, results }) => [
        [request, ...results.map(verdictOf)],
        ['  tokens, time', ...results.map((each) => `${tokensFor([each])}, ${timeFor([each])}`)],
      ]),
  };
}

import { count } from '../../../src/base/phrases.ts';
import type { LabReport } from '../../../src/lab/report.ts';
import { cell, color, labelled, paragraph } from '../../../src/views/terminal/text.ts';
import { isLucky } from './cases.ts';
import { nameOf, percent, range, section, widthFor } from './parts.ts';

export function meets({ rate }: LabReport, minimum: number): boolean {
  return rate >= minimum - 1e-12;
}

/** A row for each tool: its requests, what its definition costs, and who took the rest. */
export function renderToolTable({ byTool, tokens, cases }: LabReport): string[] {
  const wanted = new Set(cases.map(({ expected }) => expected));
  const scores = new Map(byTool.map((score) => [score.tool, score]));
  const lost = ({ tool }: { tool: string | null }): number =>
    (scores.get(tool)?.of ?? 0) - (scores.get(tool)?.right ?? 0);
  const rows: { tool: string | null; tokens?: number }[] = [
    ...tokens.tools,
    ...(scores.has(null) ? [{ tool: null }] : []),
  ].sort((a, b) => lost(b) - lost(a));
  const width = widthFor(['Tool', ...rows.map(({ tool }) => nameOf(tool))], 32);
  const columns = (name: string, right: string, cost: string): string =>
    `  ${cell(name, width)} ${right.padStart(9)} ${cost.padStart(7)}  `;

  return section(`${columns('Tool', 'Reached', 'Tokens')}Taken by`, rows, (row) => {
    const score = scores.get(row.tool);
    const takers = score?.takenBy
      .slice(0, 5)
      .map(({ tool, count }) => `${nameOf(tool)} (${count})`);
    // A tool whose every reply was unusable has cases, and no score.
    const right = wanted.has(row.tool) ? `${score?.right ?? 0}/${score?.of ?? 0}` : 'no case';
    const lead = columns(nameOf(row.tool), right, String(row.tokens ?? ''));
    return paragraph(takers?.join(', ') ?? '', { lead }).trimEnd();
  });
}

export function renderScores(report: LabReport, isLive: boolean): string {
  const { scores, tokens, calls, repeats, cases } = report;
  const faults = (kind: string): number => cases.filter(({ fault }) => fault === kind).length;
  const total = tokens.tools.reduce((sum, tool) => sum + tool.tokens, 0);
  const rows = [
    ['Tool', `${scores.tool.right} of ${scores.tool.of} usable replies picked the right one`],
    [
      'Arguments',
      scores.args.of > 0
        ? `${scores.args.right} of ${scores.args.of} right, where the case has args and the tool was right`
        : 'none to judge',
    ],
    ['Faults', `${faults('wording')} of wording, ${faults('plumbing')} of plumbing`],
    repeats && [
      'Pass rate',
      `${percent(report.rate)} of ${repeats.total} replies (95% interval: ${range(repeats.interval)})`,
    ],
    ['Definitions', `${count(total, 'token')} in every request (${tokens.method})`],
    isLive && ['Model calls', `${calls.made} made, ${calls.cached} answered from the cache`],
  ];
  return rows.flatMap((row) => (row ? labelled(row[0] ?? '', row[1] ?? '') : [])).join('\n');
}

export function renderPassLine(report: LabReport, minimum: number): string {
  const { passed, total, repeats, cases } = report;
  const lucky = cases.filter(isLucky).length;
  const isMet = meets(report, minimum);
  const text = [
    `${passed} of ${total} passed${repeats ? ' every time' : ''}${lucky ? `, ${lucky} by luck` : ''}.`,
    minimum < 1 &&
      `The rate ${isMet ? 'meets' : 'is below'} the minimum of ${+(minimum * 100).toFixed(2)}%.`,
  ];
  return paragraph(text.filter(Boolean).join(' '), {
    lead: isMet ? '✓ ' : '✗ ',
    paint: isMet ? color.green : color.red,
  });
}

import type { TaskStep } from '../../../src/cases/case.ts';
import { toolsOfLabel } from '../../../src/cases/label.ts';
import type { LabReport } from '../../../src/lab/report.ts';
import { describeTakers, nameOf, oneLine } from '../../../src/lab/reports/phrases.ts';
import { cell } from '../../../src/views/terminal/text.ts';
import { quote, section, widthFor } from './parts.ts';

/** A row for each tool: its requests, what its definition costs, and who took the rest. */
export function renderToolTable({ total, byTool, tokens, cases }: LabReport): string[] {
  if (total === 0) return [];
  const wanted = new Set(
    cases.flatMap(
      (each) => each.expectedCalls?.map(({ tool }) => tool) ?? each.expectedAny ?? each.expected,
    ),
  );
  for (const { steps } of cases)
    for (const tool of toolsOfLabel({ steps: steps as TaskStep[] })) wanted.add(tool);
  const scores = new Map(byTool.map((score) => [score.tool, score]));
  const lost = ({ tool }: { tool: string | null }): number =>
    (scores.get(tool)?.of ?? 0) - (scores.get(tool)?.right ?? 0);
  const rows: { tool: string | null; tokens?: number }[] = [
    ...tokens.tools,
    ...(scores.has(null) ? [{ tool: null }] : []),
  ].sort((a, b) => lost(b) - lost(a));
  const width = widthFor(['Tool', ...rows.map(({ tool }) => nameOf(tool))], 32);
  const columns = (name: string, right: string, cost: string): string =>
    `  ${cell(oneLine(name), width)} ${right.padStart(9)} ${cost.padStart(7)}  `;

  return section(`${columns('Tool', 'Reached', 'Tokens')}Taken by`, rows, (row) => {
    const score = scores.get(row.tool);
    // A tool whose every reply was unusable has cases, and no score.
    const right = wanted.has(row.tool) ? `${score?.right ?? 0}/${score?.of ?? 0}` : 'no case';
    const lead = columns(nameOf(row.tool), right, String(row.tokens ?? ''));
    return quote(score ? describeTakers(score) : '', { lead }).trimEnd();
  });
}

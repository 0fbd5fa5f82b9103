import { count, shorten } from '../../../src/base/phrases.ts';
import type { LabReport } from '../../../src/lab/report.ts';
import { factsOfReport } from '../../../src/lab/reports/phrases.ts';
import type { LabRun } from '../../../src/lab/run-lab.ts';
import { describeVerdict } from '../../../src/lab/verdict.ts';
import { misroutesToExplain } from '../../../src/lab/why.ts';
import { isOllama } from '../../../src/model/connection.ts';
import { color, labelled, paragraph } from '../../../src/views/terminal/text.ts';
import { isLucky, renderCases } from './cases.ts';
import { LONGEST_REQUEST } from './parts.ts';
import { renderSince } from './since.ts';
import { renderToolTable } from './tool-table.ts';
import { renderWhy } from './why.ts';

function renderHead(report: LabReport, { source, conditions }: LabRun, wantsOdds: boolean): string {
  const { repeat, temperature, hideNames, firstCall } = conditions;
  const facts = [
    `${count(report.cases.length, 'request')} on ${count(report.tokens.tools.length, 'tool')}`,
    hideNames && 'names hidden',
    firstCall && 'judged by the first call alone',
    repeat && `${repeat} times each`,
    temperature !== undefined && source.kind === 'live' && `temperature ${temperature}`,
  ];
  const lacksOdds = wantsOdds && isOllama(source) && !report.cases.some((each) => each.odds);
  const warnings = [
    lacksOdds &&
      'No reply had usable token probabilities, so there are no odds. An older Ollama sends none.',
    repeat && source.kind === 'offline' && 'The router gives the same answer every time.',
  ];
  return [
    labelled('Answered by', report.answeredBy, color.cyan),
    labelled('Asked', facts.filter(Boolean).join(', ')),
    ...(report.note
      ? [labelled('Case file', shorten(report.note, LONGEST_REQUEST), color.dim)]
      : []),
    ...warnings.flatMap((text) => (text ? labelled('', text, color.yellow) : [])),
  ].join('\n');
}

function renderVerdict(report: LabReport): string {
  const text = describeVerdict(report, report.cases.filter(isLucky).length);
  if (report.total === 0 && report.ok) return paragraph(text);
  const [lead, paint] = report.ok ? ['✓ ', color.green] : ['✗ ', color.red];
  return paragraph(text, { lead, paint });
}

/** What matters most comes last, where the terminal leaves it in view. */
export function renderRun(report: LabReport, run: LabRun, wantsOdds = false): string {
  // npm keeps a flag for itself unless -- comes first.
  const flag = process.env.npm_lifecycle_event === 'lab' ? '--why, after a --,' : '--why';
  const canExplain = !report.why && misroutesToExplain(run.results).length > 0;
  const next = canExplain ? color.dim(`\n  Add ${flag} to find the words to blame.`) : '';
  return [
    renderHead(report, run, wantsOdds),
    ...renderCases(report.cases),
    ...renderWhy(report),
    ...renderToolTable(report),
    factsOfReport(report)
      .map(([label, text]) => labelled(label, text))
      .join('\n'),
    ...renderSince(report),
    renderVerdict(report) + next,
  ].join('\n\n');
}

import { count, shorten } from '../../../src/base/phrases.ts';
import type { LabReport } from '../../../src/lab/report.ts';
import { factsOfReport, oneLine } from '../../../src/lab/reports/phrases.ts';
import { describeVerdict } from '../../../src/lab/reports/verdict.ts';
import { color, labelled } from '../../../src/views/terminal/text.ts';
import { isLucky, renderCases } from './cases.ts';
import { LONGEST_REQUEST, quote } from './parts.ts';
import { renderSince } from './since.ts';
import { renderToolTable } from './tool-table.ts';
import { renderWhy } from './why.ts';

function renderHead(report: LabReport, wantsOdds: boolean): string {
  const { repeat, temperature, hideNames, firstCall } = report.settings;
  const isRouter = report.model === 'offline';
  const facts = [
    `${count(report.cases.length, 'request')} on ${count(report.tokens.tools.length, 'tool')}`,
    hideNames && 'names hidden',
    firstCall && 'judged by the first call alone',
    repeat && `${repeat} times each`,
    temperature !== undefined && !isRouter && `temperature ${temperature}`,
  ];
  const lacksOdds =
    wantsOdds &&
    report.model.startsWith('ollama:') &&
    !report.replayed &&
    !report.cases.some((each) => each.odds);
  const warnings = [
    lacksOdds &&
      'No reply had usable token probabilities, so there are no odds. An older Ollama sends none.',
    repeat && isRouter && 'The router gives the same answer every time.',
  ];
  return [
    labelled('Answered by', report.answeredBy, color.cyan),
    ...(report.tools ? [labelled('Tools', oneLine(report.tools), color.cyan)] : []),
    labelled('Asked', facts.filter(Boolean).join(', ')),
    ...(report.note
      ? [labelled('Case file', shorten(oneLine(report.note), LONGEST_REQUEST), color.dim)]
      : []),
    ...warnings.flatMap((text) => (text ? labelled('', text, color.yellow) : [])),
  ].join('\n');
}

function renderVerdict(report: LabReport): string {
  const text = describeVerdict(report, report.cases.filter(isLucky).length);
  if (report.total === 0 && report.ok) return quote(text);
  if (report.passed === 0 && report.ok) return quote(text, { lead: '~ ', paint: color.yellow });
  const [lead, paint] = report.ok ? ['✓ ', color.green] : ['✗ ', color.red];
  return quote(text, { lead, paint });
}

/** What matters most comes last, where the terminal leaves it in view. */
export function renderRun(report: LabReport, wantsOdds = false): string {
  // npm keeps a flag for itself unless -- comes first.
  const flag = process.env.npm_lifecycle_event === 'lab' ? '--why, after a --,' : '--why';
  const canExplain =
    !report.why &&
    !report.replayed &&
    report.cases.some(({ outcome }) => /^(wrong-tool|(missed|needless|extra)-call)$/.test(outcome));
  const next = canExplain ? color.dim(`\n  Add ${flag} to find the words to blame.`) : '';
  return [
    renderHead(report, wantsOdds),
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

import { count } from '../../../src/base/phrases.ts';
import type { LabReport } from '../../../src/lab/report.ts';
import type { Source } from '../../../src/model/connection.ts';
import { isOllama } from '../../../src/model/connection.ts';
import { color, labelled } from '../../../src/views/terminal/text.ts';
import { renderCases } from './cases.ts';
import { renderPassLine, renderScores, renderToolTable } from './scores.ts';
import { renderSince } from './since.ts';
import { renderWhy } from './why.ts';

export interface RunContext {
  source: Source;
  minimum: number;
  repeat: number;
  temperature?: number;
  hideNames?: boolean;
  odds?: boolean;
}

function renderHead(report: LabReport, context: RunContext): string {
  const { source, repeat, temperature, hideNames, odds } = context;
  const facts = [
    `${count(report.total, 'request')} on ${count(report.tokens.tools.length, 'tool')}`,
    hideNames && 'names hidden',
    repeat > 1 && `${repeat} times each`,
    temperature !== undefined && source.kind === 'live' && `temperature ${temperature}`,
  ];
  const lacksOdds = odds && isOllama(source) && !report.cases.some((each) => each.odds);
  const warnings = [
    lacksOdds &&
      'No reply had usable token probabilities, so there are no odds. An older Ollama sends none.',
    repeat > 1 && source.kind === 'offline' && 'The router gives the same answer every time.',
  ];
  return [
    labelled('Answered by', source.label, color.cyan),
    labelled('Asked', facts.filter(Boolean).join(', ')),
    ...warnings.flatMap((text) => (text ? labelled('', text, color.yellow) : [])),
  ].join('\n');
}

/** What matters most comes last, where the terminal leaves it in view. */
export function renderRun(report: LabReport, context: RunContext): string {
  const isMisrouted = report.cases.some(
    ({ fault, expected, got }) => fault === 'wording' && expected !== got,
  );
  // npm keeps a flag for itself unless -- comes first.
  const flag = process.env.npm_lifecycle_event === 'lab' ? '--why, after a --,' : '--why';
  const next =
    isMisrouted && !report.why ? color.dim(`\n  Add ${flag} to find the words to blame.`) : '';
  return [
    renderHead(report, context),
    ...renderCases(report.cases),
    ...renderWhy(report),
    ...renderToolTable(report),
    renderScores(report, context.source.kind === 'live'),
    ...renderSince(report),
    renderPassLine(report, context.minimum) + next,
  ].join('\n\n');
}

import { shorten } from '../../../src/base/phrases.ts';
import type { LabReport } from '../../../src/lab/report.ts';
import { partsOfEdit } from '../../../src/lab/reports/phrases.ts';
import { color, type Paint } from '../../../src/views/terminal/text.ts';
import { LONGEST_REQUEST, quote, section } from './parts.ts';

/** The edit in git's word-diff marks, which need no colour. */
function markEdit(before: string, after: string): string {
  return partsOfEdit(before, after)
    .map(({ text, change }) => (change === 'added' ? `{+${text}+}` : change ? `[-${text}-]` : text))
    .join('');
}

function listed(
  heading: string,
  requests: string[] = [],
  lead: string,
  paintLead: Paint,
): string[] {
  return section(heading.replace('#', `${requests.length}`), requests, (request) =>
    quote(shorten(request, LONGEST_REQUEST), { lead: `  ${lead} `, paintLead }),
  );
}

/** What changed since the baseline, or without one, since the last run. */
export function renderSince({ since, baseline, cases: results }: LabReport): string[] {
  const changes = baseline ?? since;
  if (!changes) return [];
  const earlier = baseline ? 'the baseline' : 'the last run';
  const { reworded, reshaped, fixed, broken } = changes;
  const edits = [
    ...reworded.map(({ where, before, after }) => `${where}: ${markEdit(before, after)}`),
    ...reshaped,
  ];
  const cases = [
    ...listed('Added # to the cases', baseline?.added, '+', color.dim),
    ...listed('Removed # from the cases', baseline?.removed, '-', color.dim),
    ...listed('Changed # that already failed', baseline?.changed, '~', color.yellow),
    ...listed('Could not run # that passed', baseline?.notRun, '·', color.yellow),
    ...listed('# passed less often, within noise', baseline?.noise, '~', color.yellow),
    ...listed('Fixed #', fixed, '✓', color.green),
    ...listed('Broke #', broken, '✗', color.red),
  ];
  if (edits.length + cases.length === 0) {
    return [color.dim(`No wording or verdict has changed since ${earlier}.`)];
  }
  const wasAsked = results.every(({ outcome }) => outcome !== 'not-recorded');
  const isIdle = wasAsked && edits.length > 0 && fixed.length + broken.length === 0;
  const lines = [
    ...(edits.length > 0 ? edits : ['No wording changed.']),
    ...(isIdle ? ['That fixed nothing and broke nothing.'] : []),
  ];
  const wording = section(`Since ${earlier}`, lines, (line) => quote(line, { lead: '  ' }));
  return [[...wording, ...cases].join('\n')];
}

import { shorten } from '../../../src/base/phrases.ts';
import type { Explanation, LabReport } from '../../../src/lab/report.ts';
import { nameOf } from '../../../src/lab/reports/phrases.ts';
import { color } from '../../../src/views/terminal/text.ts';
import { LONGEST_REQUEST, quote } from './parts.ts';

// The narrowest change that mends the route is the best lead.
const NARROWEST_FIRST = ['drop-sentence', 'blank', 'hide-names', 'reorder'];

function conclude({ trials, expected }: Explanation): string {
  const fixes = trials.filter(({ effect }) => effect === 'fixes');
  const kind = NARROWEST_FIRST.find((each) => fixes.some((trial) => trial.kind === each));
  const change = fixes.find((trial) => trial.kind === kind)?.change;
  switch (kind) {
    case 'drop-sentence':
      return `One sentence is enough to cause it. Reword it, or ${shorten(change ?? '', 200)}`;
    case 'blank':
      return `A description misleads: it routes right when you ${change}. Reword that one.`;
    case 'hide-names':
      return 'A name misleads: the descriptions alone route it right. Rename the tool.';
    case 'reorder':
      return "The order decides, so the words don't. Make the descriptions differ more.";
    default:
      return expected === null
        ? 'No single change stops the call. Try narrower descriptions, or a larger model.'
        : `Taking words away does not mend it, so try adding some: tell ${expected} about requests like this one.`;
  }
}

function renderExplanation(explanation: Explanation): string {
  const { request, step, expected, got, trials } = explanation;
  const rows = trials.map(({ change, got: picked, effect }) => {
    const result = effect === 'unusable' ? 'an unusable reply' : nameOf(picked);
    const paint = effect === 'fixes' ? color.green : effect === 'moves' ? undefined : color.dim;
    return quote(`${shorten(change, 200)} → ${result}`, {
      lead: `  ${effect.padEnd(9)}`,
      paint,
    });
  });
  const title = `Why ${nameOf(got)}, and not ${nameOf(expected)}${step ? `, at step ${step}` : ''}: ${shorten(request, LONGEST_REQUEST)}`;
  return [
    quote(title, { paint: color.bold }),
    ...rows,
    quote(conclude(explanation), { lead: '  ' }),
  ].join('\n');
}

export function renderWhy({ why = [] }: LabReport): string[] {
  return why.map(renderExplanation);
}

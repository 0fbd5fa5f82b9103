import { count } from '../../../src/base/phrases.ts';
import type { Finding } from '../../../src/lint/lint.ts';
import { color, paragraph } from '../../../src/views/terminal/text.ts';

const MOST_TOOLS_NAMED = 3;

type Group = [Finding, ...Finding[]];

function groupBy(findings: Finding[], keyOf: (finding: Finding) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const group = groups.get(keyOf(finding));
    if (group) group.push(finding);
    else groups.set(keyOf(finding), [finding]);
  }
  return [...groups.values()];
}

function renderGroup(lead: string, names: string, reason: string, group: Group): string {
  const [{ rule, level, mend }] = group;
  return [
    paragraph(`${names} [${rule}]`, { lead, paint: level === 'note' ? color.yellow : color.red }),
    paragraph(reason, { lead: '  ' }),
    paragraph(mend, { lead: '  Mend: ', paintLead: color.dim }),
    '',
  ].join('\n');
}

/** Every tool is named, since each has to be mended. */
function renderWarnings(group: Group): string {
  const names = group.map(({ tool }) => tool || 'The whole list');
  return renderGroup('✗ ', names.join(', '), group[0].reason, group);
}

function renderNotes(group: Group): string {
  const names = group.slice(0, MOST_TOOLS_NAMED).map(({ tool }) => tool);
  const rest = group.length - names.length;
  const [{ reason, tool }] = group;
  const isSame = group.every((each) => each.reason === reason);
  return renderGroup(
    '! ',
    names.join(', ') + (rest > 0 ? ` and ${rest} more` : ''),
    isSame ? reason : `In ${tool}, for one: ${reason} --json lists them all.`,
    group,
  );
}

/** Warnings that say the same are folded into one, and so are the notes of a rule. */
export function renderFindings(
  findings: Finding[],
  { tools, turnedOff }: { tools: number; turnedOff: number },
): string {
  const warnings = findings.filter(({ level }) => level === 'warning');
  const notes = findings.filter(({ level }) => level === 'note');
  const found = findings.length
    ? `${count(warnings.length, 'warning')} and ${count(notes.length, 'note')}`
    : 'Nothing found';
  const off = turnedOff > 0 ? ` ${count(turnedOff, 'finding')} turned off.` : '';
  const [lead, paint] = warnings.length > 0 ? ['✗ ', color.red] : ['✓ ', color.green];
  return [
    ...groupBy(warnings, ({ rule, reason }) => rule + reason).map(renderWarnings),
    ...groupBy(notes, ({ rule }) => rule).map(renderNotes),
    paragraph(`${found} in ${count(tools, 'tool')}.${off}`, { lead, paint }),
  ].join('\n');
}

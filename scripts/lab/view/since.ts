import { diffWords } from 'diff';
import { shorten } from '../../../src/base/phrases.ts';
import type { LabReport } from '../../../src/lab/report.ts';
import { color, paragraph } from '../../../src/views/terminal/text.ts';
import { LONGEST_REQUEST, section } from './parts.ts';

const CONTEXT = 40;
const LONGEST_EDIT = 600;

/** The edit in git's word-diff marks, which need no colour. */
function markEdit(before: string, after: string): string {
  const parts = diffWords(before, after, { maxEditLength: 200 }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const marked = parts.map(({ value, added, removed }) => {
    if (added) return value.replace(/\S.*\S|\S/s, (text) => `{+${shorten(text, LONGEST_EDIT)}+}`);
    if (removed) return value.replace(/\S.*\S|\S/s, (text) => `[-${shorten(text, LONGEST_EDIT)}-]`);
    return value.length > CONTEXT * 3
      ? `${value.slice(0, CONTEXT)}…${value.slice(-CONTEXT)}`
      : value;
  });
  return marked.join('');
}

export function renderSince({ since }: LabReport): string[] {
  if (!since) return [];
  const { reworded, reshaped, fixed, broken } = since;
  const edits = [
    ...reworded.map(({ where, before, after }) => `${where}: ${markEdit(before, after)}`),
    ...reshaped,
  ];
  const turned = fixed.length + broken.length;
  if (edits.length + turned === 0)
    return [color.dim('No wording or verdict has changed since the last run.')];
  const lines = [
    ...(edits.length > 0 ? edits : ['No wording changed.']),
    ...(turned > 0 ? [] : ['That fixed nothing and broke nothing.']),
  ];
  const request =
    (lead: string, paintLead: typeof color.red) =>
    (text: string): string =>
      paragraph(shorten(text, LONGEST_REQUEST), { lead, paintLead });
  return [
    [
      ...section('Since the last run', lines, (line) => paragraph(line, { lead: '  ' })),
      ...section(`Fixed ${fixed.length}`, fixed, request('  ✓ ', color.green)),
      ...section(`Broke ${broken.length}`, broken, request('  ✗ ', color.red)),
    ].join('\n'),
  ];
}

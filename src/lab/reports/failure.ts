// How a failed case is told, in the terminal and in every written report.
import { asText } from '../../base/json.ts';
import { shorten } from '../../base/phrases.ts';
import type { TaskStep } from '../../cases/case.ts';
import { describeStep, nameOfStep } from '../../cases/label.ts';
import type { LabCase, LabSample } from '../report.ts';
import { describeExpectation, describeSent } from './phrases.ts';

/** Only `lead` is the lab's own. The text may be a user's or a model's, and stays on its one line. */
export interface ReportLine {
  lead: string;
  text: string;
}

const LONGEST_LINE = 500;
const MOST_SAMPLES = 5;

function line(lead: string, text: string): ReportLine {
  return { lead, text: shorten(text, LONGEST_LINE) };
}

/** Such as "step 2 of 6, in 3 of 5 samples". */
export function placeOfFailure({ step, steps = [], samples }: LabCase): string {
  if (!step) return '';
  const there = samples.filter((sample) => sample.step === step).length;
  const share = samples.length > 1 ? `, in ${there} of ${samples.length} samples` : '';
  return `step ${step} of ${steps.length}${share}`;
}

function wrongValueLines({ wrongValues = [] }: LabCase, indent: string): ReportLine[] {
  const width = Math.max(...wrongValues.map(({ parameter }) => parameter.length));
  return wrongValues.map(({ parameter, expected, got, origin }) =>
    line(
      indent,
      `${parameter.padEnd(width)}  expected ${expected}, got ${got}${origin ? `, ${origin}` : ''}`,
    ),
  );
}

function taskLines(each: LabCase, steps: TaskStep[], wrong: number): ReportLine[] {
  const path = steps.slice(0, wrong).map((step, at) => {
    const isWrong = at + 1 === wrong;
    const inFull = 'user' in step || (isWrong && 'reply' in step);
    return line(
      `${at + 1} ${isWrong ? '✗' : '✓'} `,
      inFull ? describeStep(step) : nameOfStep(step),
    );
  });
  const values = wrongValueLines(each, '      ');
  return [
    ...path,
    ...(values.length > 0 ? values : [line('      ', `${each.outcome}: ${each.happened}`)]),
  ];
}

function replyLines(each: LabCase): ReportLine[] {
  const { outcome, expected, got, calls, fault, happened } = each;
  const wanted = describeExpectation(each);
  if (fault !== 'wording' ? outcome !== 'invalid-arguments' : outcome === 'not-shortlisted') {
    const hidden = calls.length > 1 ? [line('got ', describeSent(calls))] : [];
    return [line('', `${outcome}: ${happened}`), ...hidden];
  }
  if (got === null) {
    // Only the router has a reason to give for calling nothing.
    const reason = happened.replace(/^The \w+ called no tool\.\s*/, '');
    return [line('expected ', `${wanted}, got no tool. ${reason}`.trim())];
  }
  if (calls.length === 1 && got !== expected && !each.expectedCalls) {
    return [line('expected ', `${wanted}, got ${got}.`)];
  }
  return [
    line('', outcome),
    line('expected ', wanted),
    line('got      ', describeSent(calls)),
    ...wrongValueLines(each, '  '),
  ];
}

function transcriptOf({ replies }: LabSample): ReportLine[] {
  return replies.flatMap(({ user, text, calls }) => [
    ...(user ? [line('user:   ', user)] : []),
    ...(text.trim() ? [line('said:   ', text.trim())] : []),
    ...calls.map(({ tool, args }) => line('called: ', `${tool} ${asText(args)}`)),
  ]);
}

/** The calls and words of each sample that failed. Those that went alike are shown once. */
function sampleLines({ samples, steps, text }: LabCase): ReportLine[] {
  // The lines above have told the calls of a lone reply.
  if (samples.length === 1 && !steps) return text.trim() ? [line('said: ', text.trim())] : [];
  if (samples.length === 1) return samples.flatMap(transcriptOf);
  const alike = new Map<string, LabSample[]>();
  for (const sample of samples.filter(
    ({ outcome }) => outcome !== 'pass' && outcome !== 'unlabelled',
  )) {
    const key = JSON.stringify(sample.replies);
    alike.set(key, [...(alike.get(key) ?? []), sample]);
  }
  const shown = [...alike.values()].slice(0, MOST_SAMPLES).flatMap((group) => {
    const [first] = group as [LabSample];
    const seeds = group.map(({ seed }) => seed).join(', ');
    return [
      line(group.length > 1 ? 'samples ' : 'sample ', `${seeds} (${first.outcome}):`),
      ...transcriptOf(first).map(({ lead, text }) => ({ lead: `  ${lead}`, text })),
    ];
  });
  const more = alike.size - MOST_SAMPLES;
  return more > 0 ? [...shown, line('', `and ${more} more: see --json`)] : shown;
}

/** The path to what went wrong, and then all that the model said and called. */
export function failureLines(each: LabCase): ReportLine[] {
  const { steps, step, baseline } = each;
  const was =
    baseline?.change === 'changed'
      ? [line('in the baseline: ', `${baseline.paths?.join('; ')}`)]
      : [];
  const what = steps && step ? taskLines(each, steps as TaskStep[], step) : replyLines(each);
  return [...what, ...sampleLines(each), ...was];
}

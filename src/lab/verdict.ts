import { count } from '../base/phrases.ts';
import type { LabCase, LabReport } from './report.ts';

type Judged = Omit<LabReport, 'ok'>;

export function meetsMinimum({ rate, min = 1 }: Judged): boolean {
  return rate >= min - 1e-12;
}

export function countOutcome({ cases }: Pick<LabReport, 'cases'>, kind: string): number {
  return cases.filter(({ outcome }) => outcome === kind).length;
}

export function isNewFailure({ fault, baseline }: LabCase): boolean {
  return fault !== null && baseline?.change === 'new';
}

/** Every case with a label needs a language model, and there is none. */
export function lacksModel(report: Judged): boolean {
  return report.total === 0 && countOutcome(report, 'needs-live') > 0;
}

export function isOk(report: Judged): boolean {
  const { total, min, baseline, baselineUpdated, cases } = report;
  if (total === 0 && !baseline) return !lacksModel(report);
  if (baselineUpdated) return min === undefined || meetsMinimum(report);
  if (!baseline) return meetsMinimum(report);
  if (baseline.broken.length > 0) return false;
  return min === undefined ? !cases.some(isNewFailure) : meetsMinimum(report);
}

function againstBaseline({ baseline, baselineUpdated, cases }: LabReport): (string | false)[] {
  if (baselineUpdated) return ['This run is now the baseline.'];
  if (!baseline) return [];
  const { broken, known } = baseline;
  const newFailures = cases.filter(isNewFailure).length;
  return [
    `${broken.length > 0 ? count(broken.length, 'case') : 'Nothing'} broke since the baseline.`,
    newFailures > 0 && `${count(newFailures, 'new case')} failed.`,
    known.length > 0 && `It already had ${count(known.length, 'failure')}.`,
  ];
}

/** A run's result in a sentence or a few, with the reason for its exit status. */
export function describeVerdict(report: LabReport, lucky = 0): string {
  const { passed, total, repeats, min } = report;
  const unlabelled = countOutcome(report, 'unlabelled');
  const needsModel = countOutcome(report, 'needs-live');
  const sentences = [
    total > 0
      ? `${passed} of ${total} passed${repeats ? ' every time' : ''}${lucky ? `, ${lucky} by luck` : ''}.`
      : 'Nothing was judged.',
    needsModel > 0 && `${count(needsModel, 'case')} could not be run without a language model.`,
    unlabelled > 0 && `${count(unlabelled, 'request')} had no label.`,
    ...againstBaseline(report),
    min !== undefined &&
      `The rate ${meetsMinimum(report) ? 'meets' : 'is below'} the minimum of ${+(min * 100).toFixed(2)}%.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

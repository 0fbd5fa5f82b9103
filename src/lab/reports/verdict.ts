import { count } from '../../base/phrases.ts';
import type { LabCase, LabReport } from '../report.ts';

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
  if (countOutcome(report, 'forbidden-call') + countOutcome(report, 'not-recorded') > 0)
    return false;
  if (total === 0 && !baseline) return !lacksModel(report);
  if (baselineUpdated) return min === undefined || meetsMinimum(report);
  if (!baseline) return meetsMinimum(report);
  if (baseline.broken.length + baseline.gone.length + baseline.notRun.length > 0) return false;
  return min === undefined ? !cases.some(isNewFailure) : meetsMinimum(report);
}

function againstBaseline({ baseline, baselineUpdated, cases }: LabReport): (string | false)[] {
  if (baselineUpdated) return ['This run is now the baseline.'];
  if (!baseline) return [];
  const { broken, known, changed, gone, notRun } = baseline;
  const newFailures = cases.filter(isNewFailure).length;
  const isAllKnown =
    gone.length + notRun.length === 0 && countOutcome({ cases }, 'forbidden-call') === 0;
  return [
    broken.length > 0
      ? `${count(broken.length, 'case')} broke since the baseline.`
      : isAllKnown && 'Nothing broke since the baseline.',
    gone.length > 0 &&
      `${count(gone.length, 'case')} that passed in the baseline ${gone.length === 1 ? 'is' : 'are'} gone or edited. If that is meant, update the baseline.`,
    notRun.length > 0 &&
      `${count(notRun.length, 'case')} that passed in the baseline went untested.`,
    changed.length > 0 && `${count(changed.length, 'known failure')} changed.`,
    newFailures > 0 && `${count(newFailures, 'new case')} failed.`,
    known.length > 0 && `It already had ${count(known.length, 'failure')}.`,
  ];
}

/** A run's result in a sentence or a few, with the reason for its exit status. */
export function describeVerdict(report: LabReport, lucky = 0): string {
  const { passed, total, repeats, min, agentModel, only } = report;
  const forbidden = countOutcome(report, 'forbidden-call');
  const unrecorded = countOutcome(report, 'not-recorded');
  const unlabelled = countOutcome(report, 'unlabelled');
  const needsModel = countOutcome(report, 'needs-live');
  const sentences = [
    total > 0
      ? `${passed} of ${total} passed${repeats ? ' every time' : ''}${lucky ? `, ${lucky} by luck` : ''}.`
      : 'Nothing was judged.',
    (agentModel !== undefined || report.replayed === true) &&
      `The replies came from ${report.replayed ? report.answeredBy : report.model}${agentModel ? `, not the agent's own model, ${agentModel}` : ''}.`,
    only !== undefined && `Only the requests with "${only}" were run.`,
    forbidden > 0 && `${count(forbidden, 'case')} made a forbidden call.`,
    unrecorded > 0 &&
      `${count(unrecorded, 'case')} could not be run, as the recording lacks a request.`,
    needsModel > 0 && `${count(needsModel, 'case')} could not be run without a language model.`,
    unlabelled > 0 && `${count(unlabelled, 'request')} had no label.`,
    ...againstBaseline(report),
    min !== undefined &&
      `The rate ${meetsMinimum(report) ? 'meets' : 'is below'} the minimum of ${+(min * 100).toFixed(2)}%.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

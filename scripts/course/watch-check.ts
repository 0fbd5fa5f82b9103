import { MODEL } from '../../shared/model.ts';
import type { Child } from '../../src/base/child/child.ts';
import { watchFiles } from '../../src/base/files/watch-files.ts';
import type { CheckReport } from '../../src/course/check/report.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { chosenModel } from '../../src/model/model-choice.ts';
import { saveVerdict, startChecker } from './check.ts';

export type CheckState = { report: CheckReport } | { error: unknown } | 'checking' | 'asking';

/**
 * Checks a lesson now and after each save, until the returned function is called: first the code,
 * which is quick, and then on the model. A new save ends the check that is under way.
 */
export async function watchAndCheck(
  lesson: LoadedLesson,
  onState: (state: CheckState) => void,
): Promise<() => void> {
  // The next check's process is started ahead, so a save does not wait for the SDK to load.
  let spare: Child | undefined;
  let running: AbortController | undefined;

  async function verdictOf(checker: Child, signal: AbortSignal): Promise<CheckReport> {
    const request = { lesson: lesson.id, variant: 'start', model: { provider: 'offline' } };
    const ofTheCode = await checker.run<CheckReport>('checkLesson', request, { signal });
    const model = chosenModel(MODEL);
    if (['passed', 'failed'].includes(ofTheCode.verdict) || model.provider === 'offline')
      return ofTheCode;
    onState('asking');
    // A process of its own, since the learner's code may have kept something from the first pass.
    return startChecker().run('checkLesson', { ...request, model }, { signal });
  }

  async function check(): Promise<void> {
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    const checker = spare ?? startChecker();
    spare = undefined;
    onState('checking');
    const state = await verdictOf(checker, signal).then(
      (report) => ({ report }),
      (error: unknown) => ({ error }),
    );
    if (signal.aborted) return;
    if ('report' in state) saveVerdict(state.report);
    onState(state);
    spare = startChecker();
  }

  // The whole lesson is watched, so that a start folder which is deleted and put back is noticed.
  const unwatch = await watchFiles([lesson.folder], check);
  check();
  return () => {
    running?.abort();
    spare?.kill();
    unwatch();
  };
}

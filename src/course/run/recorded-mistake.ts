import { UserError } from '../../base/errors.ts';
import type { Trace } from '../../trace/trace.ts';
import type { LoadedLesson } from '../lesson.ts';
import { judgeRun, runLesson } from '../run-lesson.ts';

/** The label of the lesson's recording, if the starter goes wrong in it on this run's question. */
export async function recordingOfMistake(
  lesson: LoadedLesson,
  { question, namesHidden: hideNames }: Trace,
): Promise<string | undefined> {
  try {
    const { trace } = await runLesson(lesson, {
      code: 'pristine',
      answeredBy: 'recording',
      question,
      hideNames,
      approve: async () => true, // As when it was recorded.
    });
    return (await judgeRun(lesson, trace)).kind === 'pass' ? undefined : trace.source.label;
  } catch (error) {
    if (error instanceof UserError) return undefined; // That question was not recorded.
    throw error;
  }
}

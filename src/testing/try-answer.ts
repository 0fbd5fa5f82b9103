import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { courseRoot } from '../base/paths.ts';
import { checkLesson } from '../lesson/check/check-lesson.ts';
import type { CheckReport } from '../lesson/check/report.ts';
import { textIn } from '../lesson/starter.ts';
import { chosenModel } from '../model/model-choice.ts';

/** Text to find, what to put in its place, and the file when it is not `agent.ts`. */
export type CodeEdit = [find: string | RegExp, replacement: string, file?: string];

/** Checks an answer that a learner might write, on the model that the MODEL setting names. */
export async function tryAnswer(
  lesson: string,
  from: 'pristine' | 'finish',
  edits: CodeEdit[] = [],
  { fresh = false } = {},
): Promise<CheckReport> {
  // It sits beside start/, so that its relative imports resolve.
  const folder = mkdtempSync(join(courseRoot, lesson, '.try-'));
  try {
    cpSync(join(courseRoot, lesson, from), folder, { recursive: true });
    for (const [find, replacement, file = 'agent.ts'] of edits) {
      const before = textIn(folder, file);
      const after = before.replace(find, () => replacement);
      if (after === before) throw new Error(`${lesson}/${from}/${file} does not contain ${find}`);
      writeFileSync(join(folder, file), after);
    }
    return await checkLesson({
      lesson,
      variant: basename(folder),
      model: chosenModel('offline'),
      fresh,
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

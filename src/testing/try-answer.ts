import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { courseRoot } from '../base/paths.ts';
import { checkLesson } from '../course/check/check-lesson.ts';
import type { CheckReport } from '../course/check/report.ts';
import { textIn } from '../course/starter.ts';
import { chosenModel } from '../model/model-choice.ts';

/** Text to find, what to put in its place, and the file when it is not `agent.ts`. */
export type CodeEdit = [find: string | RegExp, replacement: string, file?: string];

function editedFiles(source: string, edits: CodeEdit[]): Map<string, string> {
  const files = new Map(readdirSync(source).map((file) => [file, textIn(source, file)]));
  for (const [find, replacement, file = 'agent.ts'] of edits) {
    const before = files.get(file) ?? '';
    const after = before.replace(find, () => replacement);
    if (after === before) throw new Error(`${join(source, file)} does not contain ${find}`);
    files.set(file, after);
  }
  return files;
}

/** Checks an answer that a learner might write, on the model that the MODEL setting names. */
export async function tryAnswer(
  lesson: string,
  from: 'pristine' | 'finish',
  edits: CodeEdit[] = [],
  { fresh = false } = {},
): Promise<CheckReport> {
  const source = join(courseRoot, lesson, from);
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'toolschool-try-')));
  const folder = join(root, lesson, 'start');
  // The copy is outside the course, so its imports are pointed back there.
  const backToCourse = (path: string): string =>
    relative(folder, resolve(source, path)).replaceAll('\\', '/');
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
    symlinkSync(join(courseRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
    for (const [file, text] of editedFiles(source, edits)) {
      writeFileSync(join(folder, file), text.replace(/(?<=from ['"])\.\.\/[^'"]+/g, backToCourse));
    }
    return await checkLesson({ lesson, variant: folder, model: chosenModel('offline'), fresh });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

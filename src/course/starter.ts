import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../base/files/read-text.ts';

/** The files that a learner writes in, of a lesson's start, finish or pristine folder. */
export function filesIn(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => /^\w.*\.(ts|yaml)$/.test(name))
        .sort()
    : [];
}

/** A file's text, or nothing when a learner has deleted it. */
export function textIn(folder: string, file: string): string {
  return existsSync(join(folder, file)) ? readText(join(folder, file)) : '';
}

/** Whether the code differs from the starter in more than its choice of question. */
export function isEdited(folder: string): boolean {
  const code = (from: string): string => textIn(from, 'agent.ts').replace(/QUERY_TO_RUN =.*/, '');
  return code(folder) !== code(join(folder, '..', 'pristine'));
}

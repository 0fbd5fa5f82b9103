import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, EXIT, InputError } from '../../src/base/errors.ts';
import { writeAtomically } from '../../src/base/files/write-atomically.ts';
import { shortPath, stateFolder } from '../../src/base/paths.ts';
import { lessonIds, loadLesson } from '../../src/course/course.ts';
import { timestamp, updateLesson } from '../../src/course/progress.ts';
import { filesIn, textIn } from '../../src/course/starter.ts';
import { print } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';

function backUp(folder: string, id: string): string {
  const backup = join(stateFolder, 'backups', `${id}-${timestamp()}`);
  try {
    cpSync(folder, backup, {
      recursive: true,
      errorOnExist: true,
      force: false,
      dereference: true,
    });
  } catch (error) {
    throw new InputError(
      `Cannot write a backup to ${shortPath(backup)} (${codeOf(error)}), so nothing was reset.`,
      'Check that the folder is writable and that the disk has room.',
    );
  }
  return backup;
}

export default defineCommand(
  {
    name: 'reset',
    summary: "Restores a lesson's starter, and keeps your version as a backup.",
    positionals: ['LESSON'],
    example: `npm run reset ${lessonIds()[0]}`,
  },
  async ({ positionals: [named = ''] }) => {
    const { id, folder } = await loadLesson(named);
    const start = join(folder, 'start');
    const pristine = join(folder, 'pristine');
    const changed = filesIn(pristine).filter(
      (file) => textIn(start, file) !== textIn(pristine, file),
    );
    if (changed.length === 0) {
      print(`${id}/start is already the starter.`);
      return EXIT.done;
    }

    if (existsSync(start)) print(`Your version is saved in ${shortPath(backUp(start, id))}`);
    for (const file of changed) writeAtomically(join(start, file), textIn(pristine, file));
    updateLesson(id, () => ({ state: 'started', hintsShown: 0 }));
    print(`${id}/start is the starter again. Run it: npm run ${id}`);
    return EXIT.done;
  },
);

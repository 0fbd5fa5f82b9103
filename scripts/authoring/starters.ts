import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { EXIT } from '../../src/base/errors.ts';
import { writeAtomically } from '../../src/base/files/write-atomically.ts';
import { filesIn, textIn } from '../../src/course/starter.ts';
import { print } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { namedOrAllLessons } from './lessons-and-model.ts';

export default defineCommand(
  {
    name: 'starters',
    summary: 'For authors: compares each start/ with the pristine/ copy that reset restores.',
    positionals: ['[LESSON]'],
    flags: { write: { help: 'Make start/ the new pristine copy' } },
    example: 'npm run starters -- --write',
  },
  async ({ positionals: [named], flags }) => {
    let stale = 0;
    for (const { id, folder } of await namedOrAllLessons(named)) {
      const start = join(folder, 'start');
      const pristine = join(folder, 'pristine');
      for (const file of new Set([...filesIn(start), ...filesIn(pristine)])) {
        const text = textIn(start, file);
        if (text === textIn(pristine, file)) continue;
        if (!flags.write) stale++;
        else if (text) writeAtomically(join(pristine, file), text);
        else rmSync(join(pristine, file));
        print(
          `${id}/pristine/${file} ${flags.write ? 'now matches' : 'differs from'} ${id}/start/${file}`,
        );
      }
    }
    print(
      stale
        ? 'If the starter changed on purpose: npm run starters -- --write'
        : 'The starters and their copies match.',
    );
    return stale ? EXIT.failed : EXIT.done;
  },
);

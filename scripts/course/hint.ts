import { EXIT, InputError } from '../../src/base/errors.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { namedOrCurrentLesson, updateLesson } from '../../src/course/progress.ts';
import { print } from '../../src/views/terminal/output.ts';
import { color, labelled } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

/** Renders one more hint than last time, or `wanted` of them, with the newest last. */
export function nextHint({ id, hints }: LoadedLesson, wanted?: number): string {
  const progress = updateLesson(id, (before) => ({
    ...before,
    hintsShown: Math.min(wanted ?? before.hintsShown + 1, hints.length),
  }));
  const { hintsShown, isSaved } = progress;
  // Without saved progress, the plain command would give the first hint every time.
  const another = `npm run hint ${id}${isSaved ? '' : ` ${hintsShown + 1}`}`;
  return hints
    .slice(0, hintsShown)
    .map((hint, index) =>
      labelled(
        `Hint ${index + 1} of ${hints.length}`,
        hint,
        index + 1 < hintsShown ? color.dim : undefined,
      ),
    )
    .concat(
      labelled(
        'Next',
        hintsShown < hints.length
          ? `Another: ${another}`
          : `That was the last hint. To see the solution: npm run diff ${id}`,
      ),
    )
    .join('\n\n');
}

export default defineCommand(
  {
    name: 'hint',
    summary: "Shows the next of a lesson's three hints, or those up to NUMBER.",
    positionals: ['[LESSON]', '[NUMBER]'],
    example: 'npm run hint',
  },
  async ({ positionals: [named, number] }) => {
    if (number !== undefined && !/^[1-3]$/.test(number)) {
      throw new InputError(`There is no hint "${number}".`, 'A lesson has hints 1, 2 and 3.');
    }
    print(nextHint(await namedOrCurrentLesson(named), number ? Number(number) : undefined));
    return EXIT.done;
  },
);

import { EXIT } from '../../src/base/errors.ts';
import type { LoadedLesson } from '../../src/lesson/lesson.ts';
import { namedOrCurrentLesson, updateLesson } from '../../src/lesson/progress.ts';
import { print } from '../../src/views/terminal/output.ts';
import { color, labelled } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

/** Climbs one rung, and renders the hints so far with the newest last. */
export function nextHint({ id, hints }: LoadedLesson): string {
  const { hintsShown } = updateLesson(id, (before) => ({
    ...before,
    hintsShown: Math.min(before.hintsShown + 1, hints.length),
  }));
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
          ? `Another: npm run hint ${id}`
          : `That was the last hint. The answer: npm run diff ${id}`,
      ),
    )
    .join('\n\n');
}

export default defineCommand(
  {
    name: 'hint',
    summary: "Shows the next of a lesson's three hints.",
    positionals: ['[LESSON]'],
    example: 'npm run hint',
  },
  async ({ positionals: [named] }) => {
    print(nextHint(await namedOrCurrentLesson(named)));
    return EXIT.done;
  },
);

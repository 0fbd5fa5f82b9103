import { join } from 'node:path';
import { structuredPatch } from 'diff';
import { EXIT, InputError } from '../../src/base/errors.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { isPassed, namedOrCurrentLesson, readProgress } from '../../src/course/progress.ts';
import { filesIn, textIn } from '../../src/course/starter.ts';
import { print } from '../../src/views/terminal/output.ts';
import { confirm, isInteractive } from '../../src/views/terminal/prompt.ts';
import { color, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

function renderLine(line: string): string {
  const paint = line.startsWith('+') ? color.green : line.startsWith('-') ? color.red : color.dim;
  return paragraph(line.slice(1), { lead: `${line[0]} `, paint });
}

function renderFile({ id, folder }: LoadedLesson, file: string): string[] {
  const [yours = '', solution = ''] = ['start', 'finish'].map((variant) =>
    textIn(join(folder, variant), file),
  );
  const { hunks } = structuredPatch(file, file, yours, solution, '', '', { context: 2 });
  if (hunks.length === 0) return [];
  return [
    `${color.red(`- ${id}/start/${file} (yours)`)}\n${color.green(`+ ${id}/finish/${file} (the solution)`)}`,
    ...hunks.map(({ oldStart, lines }) =>
      [color.cyan(`line ${oldStart}`), ...lines.map(renderLine)].join('\n'),
    ),
  ];
}

async function wantsTheSolution(id: string): Promise<boolean> {
  const warning = `You have not passed ${id} yet, and the diff shows the solution.`;
  if (isInteractive()) return confirm(`${warning} Show it?`);
  throw new InputError(warning, `To see it anyway: npm run diff ${id} -- --yes`);
}

export default defineCommand(
  {
    name: 'diff',
    summary: 'Compares your code with the solution.',
    positionals: ['[LESSON]'],
    flags: { yes: { help: 'Show it without asking, even before you have passed' } },
    example: 'npm run diff -- --yes',
  },
  async ({ positionals: [named], flags }) => {
    const lesson = await namedOrCurrentLesson(named);
    const mayShow =
      flags.yes ||
      isPassed(readProgress().lessons[lesson.id]) ||
      (await wantsTheSolution(lesson.id));
    if (!mayShow) {
      print(`For a smaller step: npm run hint ${lesson.id}`);
      return EXIT.done;
    }
    const blocks = filesIn(join(lesson.folder, 'finish')).flatMap((file) =>
      renderFile(lesson, file),
    );
    print(blocks.join('\n\n') || 'Your code is the same as the solution.');
    return EXIT.done;
  },
);

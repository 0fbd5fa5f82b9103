import { activity } from '../../src/base/activity.ts';
import { EXIT } from '../../src/base/errors.ts';
import { namedOrCurrentLesson } from '../../src/course/progress.ts';
import { print } from '../../src/views/terminal/output.ts';
import { isInteractive } from '../../src/views/terminal/prompt.ts';
import { labelled } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';
import { renderCourse } from './list.ts';

export default defineCommand(
  {
    name: 'start',
    summary: 'Resumes the course, and checks your code each time you save.',
    positionals: ['[LESSON]'],
    example: 'npm start',
  },
  async ({ positionals: [named] }) => {
    // The home clears the screen, so it has to show again what was said before it.
    const notices: string[] = [];
    activity.on('notice', (text) => notices.push(text));
    const lesson = await namedOrCurrentLesson(named);
    if (isInteractive() && process.stdout.isTTY) {
      await (await import('./home.ts')).openHome(lesson, notices);
    } else {
      const { id } = lesson;
      print(
        await renderCourse(id),
        '',
        labelled('Next', `Read ${id}/README.md, then: npm run ${id}`),
      );
    }
    return EXIT.done;
  },
);

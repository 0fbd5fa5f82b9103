import { EXIT } from '../../src/base/errors.ts';
import { lessonIds, loadLesson } from '../../src/course/course.ts';
import {
  isPassed,
  type LessonProgress,
  namedOrCurrentLesson,
  readProgress,
} from '../../src/course/progress.ts';
import { print, printJson } from '../../src/views/terminal/output.ts';
import { cell, color } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

const STATE_LABELS: Record<LessonProgress['state'], string> = {
  started: color.dim('· started'),
  'needs-live': color.yellow('? needs a live model'),
  'passed-offline': color.green('✓ passed offline'),
  passed: color.green('✓ passed'),
};

export async function renderCourse(currentId: string): Promise<string> {
  const { lessons: progress } = readProgress();
  const lessons = await Promise.all(lessonIds().map(loadLesson));
  const rows = lessons.map(({ id, title }) => {
    const state = progress[id]?.state;
    return `${id === currentId ? '▸' : ' '} ${color.cyan(id.padEnd(4))}${cell(title, 48)} ${state ? STATE_LABELS[state] : ''}`.trimEnd();
  });
  const passed = lessons.filter(({ id }) => isPassed(progress[id])).length;
  return [
    color.bold(`Tool School · ${passed} of ${lessons.length} lessons passed`),
    '',
    ...rows,
  ].join('\n');
}

export default defineCommand(
  {
    name: 'list',
    summary: 'Shows the lessons and your progress.',
    flags: { json: { help: 'Print them as one JSON object' } },
    example: 'npm run list',
  },
  async ({ flags }) => {
    const current = (await namedOrCurrentLesson()).id;
    if (!flags.json) {
      print(await renderCourse(current));
      return EXIT.done;
    }
    const { lessons: progress } = readProgress();
    const lessons = await Promise.all(lessonIds().map(loadLesson));
    printJson({
      current,
      lessons: lessons.map(({ id, title }) => ({ id, title, state: progress[id]?.state ?? 'new' })),
    });
    return EXIT.done;
  },
);

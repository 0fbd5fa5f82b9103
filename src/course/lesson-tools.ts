// A lesson as TOOLS, as in `toolschool lab f6`. The lab knows of no lessons, so commands hand it this.
import { InputError } from '../base/errors.ts';
import { openInChild } from '../tools/open-module.ts';
import type { SourceFinder } from '../tools/open-source.ts';
import { readLessonName } from './course.ts';

/** Some lessons have none, and some begin with none. */
export class LessonWithoutTools extends InputError {}

export const findLesson: SourceFinder = (typed) => {
  const lesson = readLessonName(typed);
  if (!lesson) return undefined;
  return async () => {
    const open = await openInChild(
      new URL('./lesson-tools-job.ts', import.meta.url),
      'loadLessonTools',
      lesson,
    );
    if (open.tools.length > 0) return open;
    open.close();
    throw new LessonWithoutTools(
      `${lesson.id} exports no agent with tools.`,
      'Choose a lesson that does.',
    );
  };
};

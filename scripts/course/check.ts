import { MODEL } from '../../shared/model.ts';
import { type Child, startChild } from '../../src/base/child/child.ts';
import { EXIT } from '../../src/base/errors.ts';
import { count } from '../../src/base/phrases.ts';
import type { CheckEvent } from '../../src/course/check/check-lesson.ts';
import { type CheckReport, passedOf } from '../../src/course/check/report.ts';
import { lessonIds } from '../../src/course/course.ts';
import { namedOrCurrentLesson, updateLesson, withVerdict } from '../../src/course/progress.ts';
import { chosenModel } from '../../src/model/model-choice.ts';
import { note, print, printJson, startSpinner } from '../../src/views/terminal/output.ts';
import { color, labelled } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';
import {
  renderCase,
  renderDebrief,
  renderFailures,
  renderLimits,
  renderNext,
  renderSkipped,
  renderVerdict,
} from './check-view.ts';

export function startChecker(): Child {
  return startChild(new URL('../../src/course/check/check-lesson.ts', import.meta.url));
}

export function saveVerdict({ lesson, verdict, source }: CheckReport): void {
  updateLesson(lesson, (before) => withVerdict(before, verdict, source.id));
}

export default defineCommand(
  {
    name: 'check',
    summary: 'Judges your code by what it does. It uses questions that the lesson does not show.',
    positionals: ['[LESSON]'],
    flags: {
      finish: { help: "Check the lesson's solution instead of your code" },
      fresh: { help: 'Ask the model again instead of using cached replies' },
      json: { help: 'Print the result as one JSON object' },
    },
    example: `npm run check ${lessonIds()[0]}`,
  },
  async ({ positionals: [named], flags }) => {
    const lesson = await namedOrCurrentLesson(named);
    const variant = flags.finish ? 'finish' : 'start';
    const request = { lesson: lesson.id, variant, model: chosenModel(MODEL), fresh: flags.fresh };
    const show = flags.json ? (): void => {} : print;
    const spinner = startSpinner('Loading');
    let total = 0;

    function onEvent(event: CheckEvent): void {
      if (event.type === 'case') {
        if (event.result.status !== 'skipped') show(renderCase(event.result));
        spinner.update(`Checked ${event.index + 1} of ${total}`);
        return;
      }
      const { source, cases, onModel } = event;
      total = cases;
      show(
        color.bold(`Checking ${lesson.id}/${variant} · ${lesson.title}`),
        '',
        labelled('Answered by', source.label, color.cyan),
      );
      if (source.note) show(labelled('', source.note, color.dim));
      if (source.kind === 'live') {
        note(
          `The code is checked first. Then ${count(onModel, 'case')} will go to the model, and one that you miss is tried with the solution too. Replies are cached, so a stopped check resumes where it was.`,
        );
      }
      show('');
      spinner.update(`Checked 0 of ${total}`);
    }

    const report = await startChecker()
      .run<CheckReport, CheckEvent>('checkLesson', request, { onEvent })
      .finally(spinner.stop);
    if (!flags.finish) saveVerdict(report);
    const passed = passedOf(report.verdict);
    if (flags.json) printJson({ model: report.source.id, passed, ...report });
    const failures = renderFailures(report, 3);
    const blocks = [
      ...renderSkipped(report),
      ...(passed !== false && failures.length > 0
        ? [color.bold('Advice, which does not change the verdict')]
        : []),
      ...failures,
      ...renderLimits(report),
      renderVerdict(lesson, report),
      ...renderDebrief(lesson, report),
      ...(report.verdict === 'cannot-judge' || flags.finish ? [] : [renderNext(lesson, report)]),
    ];
    show('', blocks.join('\n\n'));
    return passed === null ? EXIT.noModel : passed ? EXIT.done : EXIT.failed;
  },
);

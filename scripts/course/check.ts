import { MODEL } from '../../shared/model.ts';
import { type Child, type JobOptions, startChild } from '../../src/base/child/child.ts';
import { EXIT } from '../../src/base/errors.ts';
import { count } from '../../src/base/phrases.ts';
import type { CheckEvent, CheckRequest } from '../../src/course/check/check-lesson.ts';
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

/** Checks in a child process, and saves the verdict when the code is the learner's. */
export async function runCheck(
  checker: Child,
  request: CheckRequest,
  options: JobOptions<CheckEvent>,
): Promise<CheckReport> {
  const report = await checker.run<CheckReport, CheckEvent>('checkLesson', request, options);
  if (request.variant === 'start') {
    updateLesson(report.lesson, (before) => withVerdict(before, report.verdict, report.source.id));
  }
  return report;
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
      const { source, cases, modelCalls } = event;
      total = cases;
      show(
        color.bold(`Checking ${lesson.id}/${variant} · ${lesson.title}`),
        '',
        labelled('Answered by', source.label, color.cyan),
      );
      if (source.note) show(labelled('', source.note, color.dim));
      if (source.kind === 'live') {
        note(
          `This takes about ${count(modelCalls, 'model call')}, and a question that your code misses is put to the solution too. Replies are cached, so a stopped check resumes where it was.`,
        );
      }
      show('');
      spinner.update(`Checked 0 of ${total}`);
    }

    const report = await runCheck(startChecker(), request, { onEvent }).finally(spinner.stop);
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

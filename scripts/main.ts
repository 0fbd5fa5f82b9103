import { join } from 'node:path';
import { EXIT, InputError } from '../src/base/errors.ts';
import { importUserFile } from '../src/base/import-user-file.ts';
import { didYouMean } from '../src/base/nearest.ts';
import { courseRoot } from '../src/base/paths.ts';
import { isInstalled } from '../src/base/workspace.ts';
import { lessonIds, readLessonName } from '../src/course/course.ts';
import { launchLesson } from '../src/course/run/launch.ts';
import { attachTerminal, print, reportError } from '../src/views/terminal/output.ts';
import { color, paragraph } from '../src/views/terminal/text.ts';
import type { CommandTable } from './command.ts';
import { LAB_COMMANDS } from './lab/commands.ts';

const COURSE_COMMANDS: CommandTable = {
  start: () => import('./course/start.ts'),
  check: () => import('./course/check.ts'),
  hint: () => import('./course/hint.ts'),
  diff: () => import('./course/diff.ts'),
  reset: () => import('./course/reset.ts'),
  list: () => import('./course/list.ts'),
  eject: () => import('./eject.ts'),
};
// These work in any project that has the package installed.
const TOOL_COMMANDS: CommandTable = {
  doctor: () => import('./setup/doctor.ts'),
  setup: () => import('./setup/setup.ts'),
  ...LAB_COMMANDS,
  studio: () => import('./studio.ts'),
  init: () => import('./package/init.ts'),
};
const AUTHORING_COMMANDS: CommandTable = {
  claims: () => import('./authoring/claims.ts'),
  record: () => import('./authoring/record.ts'),
  starters: () => import('./authoring/starters.ts'),
};
const COMMANDS = { ...COURSE_COMMANDS, ...TOOL_COMMANDS, ...AUTHORING_COMMANDS };

/** A learner's edits must not go into node_modules, where the next install would erase them. */
function refuseOutsideACourse(name: string): void {
  if (!isInstalled || Object.hasOwn(TOOL_COMMANDS, name)) return;
  throw new InputError(
    `${name} belongs to the course, which needs a copy of its own.`,
    `Write one with "toolschool init DIR". Then, in DIR: npm ci && npm run ${name}`,
  );
}

async function overview(): Promise<string> {
  const row = (name: string, summary: string): string =>
    paragraph(summary, { lead: `  ${name.padEnd(14)}`, paintLead: color.cyan });
  const rows = Object.entries(isInstalled ? TOOL_COMMANDS : COMMANDS).map(async ([name, load]) =>
    row(name, (await load()).default.usage.summary.replace(/\. .*/s, '.')),
  );
  const lessons = [
    row('LESSON', `Runs a lesson: ${lessonIds().join(', ')}.`),
    row('LESSON:finish', "Runs the lesson's solution."),
  ];
  const usage = `toolschool COMMAND${isInstalled ? '' : ', or npm run COMMAND'}. Each has --help.`;
  return [
    'Tool School: a hands-on course on building agents with the AI SDK.',
    `\n${color.bold('Usage')}\n  ${usage}\n`,
    color.bold('Commands'),
    ...(isInstalled ? [] : lessons),
    ...(await Promise.all(rows)),
    `\n${color.bold('Example')}\n  toolschool ${isInstalled ? 'init my-course' : lessonIds()[0]}`,
  ].join('\n');
}

async function dispatch([typed = '--help', ...argv]: string[]): Promise<number> {
  const name = typed.toLowerCase();
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const lesson = readLessonName(name);
  if (load || lesson) refuseOutsideACourse(name);
  if (load) return (await load()).default.run(argv);
  if (lesson) {
    const variant = lesson.isFinish ? 'finish' : 'start';
    return launchLesson(join(courseRoot, lesson.id, variant), argv);
  }

  if (!['--help', '-h', 'help'].includes(name)) {
    const guess = didYouMean(name, [...Object.keys(COMMANDS), ...lessonIds()]);
    throw new InputError(
      `There is no command "${typed}".`,
      `${guess}toolschool --help lists them.`,
    );
  }
  print(await overview());
  return EXIT.done;
}

/** A slip in the one shared file that learners edit breaks whichever file imports it. */
async function explainImportError(error: unknown): Promise<never> {
  const fix = "Mend that line. It should read like: export const MODEL: ModelChoice = 'auto';";
  const module = await importUserFile<object>(join(courseRoot, 'shared', 'model.ts'), fix);
  throw 'MODEL' in module ? error : new InputError('shared/model.ts does not export MODEL.', fix);
}

export async function main(argv: string[]): Promise<void> {
  attachTerminal();
  process.exitCode = await dispatch(argv).catch(explainImportError).catch(reportError);
}

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { activity } from '../../src/base/activity.ts';
import { messageOf, UserError } from '../../src/base/errors.ts';
import { courseRoot } from '../../src/base/paths.ts';
import { passedOf } from '../../src/course/check/report.ts';
import { lessonAfter, lessonIds, loadLesson } from '../../src/course/course.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { updateLesson } from '../../src/course/progress.ts';
import { describeError, exitInterrupted, print } from '../../src/views/terminal/output.ts';
import { askLine } from '../../src/views/terminal/prompt.ts';
import { color, paragraph } from '../../src/views/terminal/text.ts';
import { renderDebrief, renderFailures, renderVerdict } from './check-view.ts';
import { nextHint } from './hint.ts';
import { renderCourse } from './list.ts';
import { type CheckState, watchAndCheck } from './watch-check.ts';

const CLEAR_SCREEN = '\x1b[H\x1b[2J';
const CTRL_C = '\x03';
const CTRL_D = '\x04';
const KEYS = {
  h: 'hint',
  r: 'run',
  c: 'full check',
  d: 'diff',
  n: 'next',
  l: 'list',
  q: 'quit',
};
const KEY_LINE = Object.entries(KEYS)
  .map(([key, does]) => `${color.bold(key)} ${color.dim(does)}`)
  .join('   ');

function renderState(lesson: LoadedLesson, state: CheckState): string[] {
  if (state === 'checking') return [color.dim('Checking…')];
  if (state === 'asking')
    return [color.dim('The code holds. Asking the model, until you save again…')];
  if ('error' in state) {
    return [
      state.error instanceof UserError
        ? describeError(state.error)
        : paragraph(messageOf(state.error)),
    ];
  }
  const { report } = state;
  const checkedBy = color.dim(
    report.cases.some(({ scripted, outcome }) => outcome && !scripted)
      ? `Checked with ${report.source.label}.`
      : paragraph(`Checked with no model. ${report.source.note ?? ''}`.trim()),
  );
  const detail = passedOf(report.verdict)
    ? renderDebrief(lesson, report)
    : renderFailures(report, 1);
  return [checkedBy, renderVerdict(lesson, report), ...detail];
}

function draw(lesson: LoadedLesson, state: CheckState, notices: string[]): void {
  const { id, title } = lesson;
  const head = `${color.bold(`${id} · ${title}`)}\nRead ${id}/README.md and edit ${id}/start/agent.ts. Each save is checked.`;
  const warnings = notices
    .slice(-4)
    .map((text) => paragraph(text, { lead: '! ', paint: color.yellow }));
  print(CLEAR_SCREEN + [head, ...warnings, ...renderState(lesson, state), KEY_LINE].join('\n\n'));
}

function readKey(): Promise<string> {
  const { stdin } = process;
  return new Promise((resolve) => {
    stdin
      .setRawMode(true)
      .resume()
      .once('data', (data) => {
        stdin.setRawMode(false).pause();
        resolve(String(data).charAt(0).toLowerCase());
      });
  });
}

/** Hands the terminal to another command. Ctrl-C then stops that command, not the home. */
async function runInTerminal(...args: string[]): Promise<void> {
  const ignore = (): void => {};
  process.on('SIGINT', ignore).off('SIGINT', exitInterrupted);
  print(CLEAR_SCREEN);
  spawnSync(process.execPath, [join(courseRoot, 'bin', 'toolschool.js'), ...args], {
    stdio: 'inherit',
  });
  // The signal is delivered only once the event loop turns again.
  await new Promise((resolve) => setTimeout(resolve, 20));
  process.on('SIGINT', exitInterrupted).off('SIGINT', ignore);
}

async function pickFromList(currentId: string): Promise<string | undefined> {
  print(CLEAR_SCREEN + (await renderCourse(currentId)), '');
  for (;;) {
    const typed = (await askLine('Type a lesson to open it, or Enter to go back:')).toLowerCase();
    if (typed === 'q') return undefined;
    if (typed === '' || lessonIds().includes(typed)) return typed || currentId;
    print(paragraph(`There is no lesson "${typed}". Type its name, such as ${currentId}.`));
  }
}

/** Stays on one lesson. Returns the lesson to open next, or nothing to quit. */
async function stayOn(lesson: LoadedLesson, notices: string[]): Promise<string | undefined> {
  const { id } = lesson;
  updateLesson(id, (before) => before);
  let hasScreen = true;
  let latest: CheckState = 'checking';
  const redraw = (): void => {
    if (hasScreen) draw(lesson, latest, notices);
  };
  // The first download reports its progress in notices.
  activity.on('notice', redraw);
  const stop = await watchAndCheck(lesson, (state) => {
    latest = state;
    redraw();
  });
  const commands: Record<string, string[]> = { r: [id], c: ['check', id], d: ['diff', id] };
  try {
    for (;;) {
      const key = await readKey();
      notices.length = 0;
      if (key === CTRL_C) exitInterrupted();
      if (key === 'q' || key === CTRL_D) return undefined;
      hasScreen = !(key in KEYS);
      if (key === 'l' || (key === 'n' && !lessonAfter(id))) return await pickFromList(id);
      if (key === 'n') return lessonAfter(id);
      if (key === 'h') print('', nextHint(lesson));
      if (commands[key]) await runInTerminal(...commands[key]);
      if (!hasScreen) print('', KEY_LINE);
      hasScreen = true;
    }
  } finally {
    activity.off('notice', redraw);
    stop();
  }
}

export async function openHome(first: LoadedLesson, notices: string[]): Promise<void> {
  let next = await stayOn(first, notices);
  while (next) next = await stayOn(await loadLesson(next), notices);
}

// What must be true of every lesson, now and later.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { structuredPatch } from 'diff';
import { describe, expect, test } from 'vitest';
import { courseRoot } from '../base/paths.ts';
import { brokenReferences } from '../testing/references.ts';
import { requireRecording } from '../trace/recording.ts';
import { toolCallsOf } from '../trace/trace.ts';
import { checkLesson } from './check/check-lesson.ts';
import { importDefault, lessonIds, loadLesson } from './course.ts';
import { runLesson } from './run-lesson.ts';
import { filesIn, textIn } from './starter.ts';

const PARTS = [
  'Why it matters',
  'Quick path',
  'The mental model',
  'In another domain',
  'Build it',
  'Break it on purpose',
  'Traps',
  'What comes next',
];
const { scripts } = JSON.parse(readFileSync(join(courseRoot, 'package.json'), 'utf8'));

describe.each(lessonIds())('%s', (id) => {
  const [pristine, finish] = ['pristine', 'finish'].map((variant) => join(courseRoot, id, variant));
  const check = (variant) => checkLesson({ lesson: id, variant, model: { provider: 'offline' } });

  test('offline, the starter does not pass and the answer does not fail', async () => {
    const { needsLiveModel } = await loadLesson(id);
    expect((await check('pristine')).verdict).toMatch(
      needsLiveModel ? /failed|needs-live/ : /failed/,
    );
    expect((await check('finish')).verdict).toMatch(needsLiveModel ? /needs-live/ : /^passed/);
  });

  test('the answer differs from the starter only at the TODOs', () => {
    expect(filesIn(finish)).toEqual(filesIn(pristine));
    const hunks = filesIn(finish).flatMap((file) => {
      const [before, after] = [pristine, finish].map((folder) => textIn(folder, file));
      return structuredPatch(file, file, before, after, '', '', { context: 4 }).hunks;
    });
    const isImport = ({ lines }) => lines.every((line) => /^( |[+-]import )/.test(line));
    expect(hunks.length).toBeGreaterThan(0);
    expect(hunks.filter((hunk) => !isImport(hunk) && !/TODO \d/.test(hunk.lines.join()))).toEqual(
      [],
    );
  });

  test('the starter is short and has one to three TODOs', () => {
    const todos = new Set(
      filesIn(pristine).flatMap((file) => textIn(pristine, file).match(/TODO \d/g) ?? []),
    );
    expect(textIn(pristine, 'agent.ts').split('\n').length).toBeLessThanOrEqual(60);
    expect([1, 2, 3]).toContain(todos.size);
  });

  test('the README has its parts, its length, and commands and paths that exist', () => {
    const readme = textIn(join(courseRoot, id), 'README.md');
    const words = readme.replace(/```[\s\S]*?```/g, '').match(/\S*[a-z]\S*/gi).length;
    expect(readme.match(/(?<=^## ).*/gm)).toEqual(PARTS);
    expect(words).toBeGreaterThanOrEqual(400);
    expect(words).toBeLessThanOrEqual(900);
    expect(brokenReferences(join(id, 'README.md'))).toEqual([]);
  });

  test('it has its npm scripts and its claims', async () => {
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining([id, `${id}:finish`]));
    expect(existsSync(join(courseRoot, id, 'checks/claims.ts'))).toBe(true);
    expect((await importDefault(courseRoot, id, 'checks/claims.ts')).length).toBeGreaterThan(0);
  });

  test(`its recordings are not stale (if they are: npm run record ${id})`, async () => {
    const lesson = await loadLesson(id);
    const recording = requireRecording(lesson);
    const recorded = new Set(recording.runs.map(({ question }) => question));
    expect([...recorded]).toEqual(lesson.queries.map(({ request }) => request));

    const moves = (run) =>
      toolCallsOf(run).map(({ name, input, output }) => ({
        name,
        input,
        output: output?.content ?? output,
      }));
    for (const run of recording.runs) {
      const { trace } = await runLesson(lesson, {
        code: run.variant === 'start' ? 'pristine' : 'finish',
        answeredBy: 'recording',
        question: run.question,
        hideNames: run.namesHidden,
        approve: async () => true,
      });
      expect(trace.steps.map(({ text }) => text)).toEqual(run.steps.map(({ text }) => text));
      expect(moves(trace)).toEqual(moves(run));
    }
  });
});

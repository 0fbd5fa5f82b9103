import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { activity } from '../base/activity.ts';
import { readProgress, updateLesson, withVerdict } from './progress.ts';

// Version 1, as released. Every later release must open it.
const VERSION_1 =
  '{"version":1,"current":"f6","lessons":{"f6":{"state":"passed","hintsShown":2,"model":"ollama:x"}}}';

function progressFile(content) {
  const folder = mkdtempSync(join(tmpdir(), 'progress-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'progress.json'), content);
  return { folder, file: join(folder, 'progress.json') };
}

test('version 1 opens whole, with a BOM too, and an update keeps the other lessons', () => {
  const { file, folder } = progressFile(`\uFEFF${VERSION_1}`);
  updateLesson('f7', (before) => before, file);
  expect(readProgress(file).lessons).toEqual({
    ...JSON.parse(VERSION_1).lessons,
    f7: { state: 'started', hintsShown: 0 },
  });
  expect(readdirSync(folder)).toEqual(['progress.json']);
});

test.each(['', '{"version":1,"less', '[]', '{"version":1,"lessons":{"f6":null}}'])(
  '%j is set aside, and named',
  async (content) => {
    const { file, folder } = progressFile(content);
    const told = once(activity, 'notice');
    expect(readProgress(file).lessons).toEqual({});
    const [aside] = readdirSync(folder);
    expect(readFileSync(join(folder, aside), 'utf8')).toBe(content);
    expect(String(await told)).toContain(aside);
  },
);

test('a newer version is refused and left alone', () => {
  const { file } = progressFile('{"version":2}');
  expect(() => updateLesson('f6', (before) => before, file)).toThrow(/newer Tool School/);
  expect(readFileSync(file, 'utf8')).toBe('{"version":2}');
});

test.each([
  ['passed', 'passed-offline', 'passed'],
  ['passed-offline', 'passed', 'passed'],
  ['passed-offline', 'failed', 'passed-offline'],
  ['started', 'cannot-judge', 'started'],
])('%s and then %s is %s', (state, verdict, after) => {
  expect(withVerdict({ state, hintsShown: 0 }, verdict, 'm').state).toBe(after);
});

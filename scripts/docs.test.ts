import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../src/base/files/read-text.ts';
import { courseRoot } from '../src/base/paths.ts';
import { importDefault, lessonIds, loadLesson } from '../src/course/course.ts';
import { brokenReferences } from '../src/testing/references.ts';

const read = (path) => readText(join(courseRoot, path));
const filesUnder = (folder) =>
  readdirSync(join(courseRoot, folder), { recursive: true }).map((name) =>
    `${folder}/${name}`.replaceAll('\\', '/'),
  );
const pages = filesUnder('docs').filter((path) => path.endsWith('.md'));

test.each(['README.md', ...pages])('the commands, paths and links in %s exist', (page) => {
  expect(brokenReferences(page)).toEqual([]);
});

test('the README links every lesson by its title, and every page', async () => {
  const lessons = await Promise.all(lessonIds().map(loadLesson));
  const links = [
    ...lessons.map(({ id, title }) => `[${title}](${id}/README.md)`),
    ...pages.map((page) => `(${page})`),
  ];
  expect(links.filter((link) => !read('README.md').includes(link))).toEqual([]);
});

test('the claims page lists every claim', async () => {
  const claims = (
    await Promise.all(lessonIds().map((id) => importDefault(courseRoot, id, 'checks/claims.ts')))
  ).flat();
  expect(
    claims.map(({ says }) => says).filter((says) => !read('docs/claims.md').includes(says)),
  ).toEqual([]);
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../src/base/files/read-text.ts';
import { courseRoot } from '../src/base/paths.ts';
import { importDefault, lessonIds, loadLesson } from '../src/lesson/course.ts';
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

test('imports point one way: scripts, lessons, shared', () => {
  const isSource = (path) =>
    /\.tsx?$/.test(path) && !/\.(test|live|e2e)\.ts$|\/(start|\.try-[^/]*)\//.test(path);
  const lessonFiles = lessonIds().flatMap((id) =>
    ['lesson.ts', 'checks/claims.ts', 'checks/index.ts', 'finish/agent.ts'].map(
      (file) => `${id}/${file}`,
    ),
  );
  const sources = [...filesUnder('shared'), ...filesUnder('scripts'), ...lessonFiles].filter(
    isSource,
  );
  const wrongWay = sources.flatMap((path) => {
    const home = path.split('/')[0];
    const targets = [...read(path).matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(
      ([, to]) => join(path, '..', to).split(/[\\/]/)[0],
    );
    return targets
      .filter((target) => ![home, 'shared'].includes(target))
      .map((target) => `${path} imports ${target}`);
  });
  expect(wrongWay).toEqual([]);
});

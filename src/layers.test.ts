import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { courseRoot } from './base/paths.ts';
import { lessonIds } from './course/course.ts';

// Each may import only those before it.
const LAYERS = [
  'src/base',
  'src/router',
  'src/search',
  'src/model',
  'src/trace',
  'src/tools',
  'src/cases',
  'src/judge',
  'src/lint',
  'src/views',
  'src/lab',
  'src/course',
  'src/index.ts',
  'src/studio',
  'shared',
  'scripts',
];
const FOR_TESTS = /\.(test|live|ollama|e2e|pack)\.ts$|\/(testing|start)\//;

const read = (path) => readFileSync(join(courseRoot, path), 'utf8');
const sourcesIn = (folder) =>
  readdirSync(join(courseRoot, folder), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !FOR_TESTS.test(path));
const importsOf = (path) =>
  [...read(path).matchAll(/(?:from |import\(|import )'(\.[^']+)'/g)].map(([, to]) =>
    posix.join(path, '..', to),
  );
// The learner's choice of model is part of the model layer.
const homeOf = (path) => (path === 'shared/model.ts' ? 'src/model/' : `${path}/`);
const layerOf = (path) => LAYERS.findIndex((layer) => homeOf(path).startsWith(`${layer}/`));

test('a layer imports only the layers before it', () => {
  const wrongWay = ['src', 'shared'].flatMap(sourcesIn).flatMap((path) =>
    importsOf(path)
      .filter((target) => layerOf(target) < 0 || layerOf(target) > layerOf(path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(wrongWay).toEqual([]);
});

test('no command imports a lesson, and no lesson a command or another lesson', () => {
  const wrongWay = ['scripts', ...lessonIds()].flatMap((home) =>
    sourcesIn(home).flatMap((path) =>
      importsOf(path)
        .filter((target) => ![home, 'src', 'shared'].includes(target.split('/')[0]))
        .map((target) => `${path} imports ${target}`),
    ),
  );
  expect(wrongWay).toEqual([]);
});

test('no name is exported twice by the engine', () => {
  const names = sourcesIn('src').flatMap(
    (path) => read(path).match(/(?<=^export (?:async )?[a-z]+ )(?!function)\w+/gm) ?? [],
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('shared/ stays short enough to read', () => {
  expect(sourcesIn('shared').map(read).join('').split('\n').length).toBeLessThanOrEqual(800);
});

test.each(lessonIds())('%s shows at most nine entries', (id) => {
  expect(readdirSync(join(courseRoot, id)).length).toBeLessThanOrEqual(9);
});

test('a lesson imports one kit of the engine, and its tests one more', () => {
  const allowed = (path) => [
    'src/course/kit.ts',
    ...(FOR_TESTS.test(path) ? ['src/testing/kit.ts'] : []),
  ];
  const others = lessonIds()
    .flatMap((id) =>
      readdirSync(join(courseRoot, id), { recursive: true }).map(
        (name) => `${id}/${name.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => /\.tsx?$/.test(path) && !path.includes('/start/'))
    .flatMap((path) =>
      importsOf(path).filter(
        (target) => target.startsWith('src/') && !allowed(path).includes(target),
      ),
    );
  expect(others).toEqual([]);
});

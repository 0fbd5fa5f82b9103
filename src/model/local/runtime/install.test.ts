import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RUNTIME_VERSION } from './install.ts';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

test('the course and any other project get the same runtime, with no GPU build and no script', () => {
  const [course, pinned] = ['../../../../package.json', './pinned-package.json'].map(read);
  const { packages } = read('./pinned-package-lock.json');
  expect(course.devDependencies['node-llama-cpp']).toBe(RUNTIME_VERSION);
  expect(packages['node_modules/node-llama-cpp'].version).toBe(RUNTIME_VERSION);
  expect(course.overrides).toMatchObject(pinned.overrides);
  expect(course.config.nodeLlamaCppPostinstall).toBe('skip');
});

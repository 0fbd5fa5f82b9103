import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { courseRoot } from '../src/base/paths.ts';
import { appImports } from '../src/course/app-imports.ts';
import eject, { labModelOf } from './eject.ts';
import { ejectedFiles } from './ejected-files.ts';

const root = mkdtempSync(join(tmpdir(), 'toolschool-eject-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));
writeFileSync(join(root, 'notes.txt'), 'mine');

test.each([
  ['a folder with a file in it', root, /never overwrites/],
  ['a file', join(root, 'notes.txt'), /never overwrites/],
  ['a folder in the course', join(courseRoot, 'my-app'), /inside the course/],
  ['a blank name', ' ', /needs DIR/],
])('eject refuses %s', async (_name, folder, cause) => {
  await expect(eject.run([folder, '--finish'])).rejects.toThrow(cause);
  expect(readdirSync(root)).toContain('notes.txt');
  expect(readdirSync(root)).not.toContain('package.json');
});

test("an app's packages are found through its own files, and other files are named", async () => {
  const app = join(root, 'app');
  mkdirSync(app);
  writeFileSync(join(root, 'helper.ts'), "import 'yaml';");
  writeFileSync(join(app, 'tools.ts'), "import 'zod/v4'; import('@ai-sdk/google'); import 'fs';");
  writeFileSync(
    join(app, 'agent.ts'),
    "import './tools.ts'; import '../helper.ts'; import 'node:os';",
  );
  const { packages, outside } = await appImports(['agent.ts'], [app]);
  expect(packages.sort()).toEqual(['@ai-sdk/google', 'zod']);
  expect(outside).toEqual([expect.stringMatching(/helper\.ts$/)]);
});

test('the project has a valid name and exact versions, and needs no registry for the lab', () => {
  const project = {
    folder: join(root, 'My App (2)'),
    packages: ['ai', 'toolschool'],
    labModel: 'offline',
  };
  const { name, dependencies } = JSON.parse(ejectedFiles(project)['package.json']);
  expect(name).toBe('my-app-2');
  expect(dependencies.ai).toMatch(/^\d+\.\d+\.\d+$/);
  expect(dependencies.toolschool).toMatch(/^file:/);
  expect(() => ejectedFiles({ ...project, packages: ['left-pad'] })).toThrow(/does not list/);
});

test('the course is known under another name', async () => {
  symlinkSync(join(courseRoot, 's6'), join(root, 'alias'), 'junction');
  await expect(eject.run([join(root, 'alias', 'app'), '--finish'])).rejects.toThrow(/inside/);
});

test('a baseline in which bookRoom never passed is refused', async () => {
  const baseline = JSON.parse(readFileSync(join(courseRoot, 's6/finish/baseline.json'), 'utf8'));
  for (const each of baseline.runs[0].cases) if (each.tool === 'bookRoom') each.passed = 0;
  writeFileSync(join(root, 'baseline.json'), JSON.stringify(baseline));
  await expect(labModelOf(join(root, 'baseline.json'))).rejects.toThrow(/No case for bookRoom/);
});

import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readText } from '../../src/base/files/read-text.ts';
import { courseRoot } from '../../src/base/paths.ts';
import { cleanEnv, type Finished, finished } from '../../src/testing/course-copy.ts';
import { FAKE_TAG, fakeOllama } from '../../src/testing/fake-ollama.ts';
import { scratch } from '../../src/testing/fixtures.ts';
import { writeCourse } from './write-course.ts';

const { folder } = scratch();
const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];
const server = await fakeOllama(() => ({ tool: 'getWeather', input: { city: 'Rome' } }));
afterAll(server.close);

function run(cwd: string, [program = '', ...args]: string[]): Promise<Finished> {
  // npm is a batch file on Windows, so it is started as the script that it is.
  const node = program === 'npm' ? [process.env.npm_execpath ?? ''] : program === 'node' && [];
  const { npm_config_registry, npm_config_cache } = process.env;
  const env = cleanEnv({ MODEL: '', INIT_CWD: cwd, npm_config_registry, npm_config_cache });
  return finished(
    spawn(node ? process.execPath : program, [...(node || []), ...args], { cwd, env }),
  );
}

async function succeed(cwd: string, command: string[]): Promise<string> {
  const { status, stdout, stderr } = await run(cwd, command);
  expect(status, `${command.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

const toolschool = (...args: string[]): string[] => [
  'npm',
  'exec',
  '--no',
  '--',
  'toolschool',
  ...args,
];

async function tarball(): Promise<string> {
  await succeed(courseRoot, ['npm', 'pack', '--pack-destination', folder]);
  return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
}

async function gitUrl(): Promise<string> {
  const repository = join(folder, 'repository');
  writeCourse(repository);
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [
    ['init'],
    ['add', '.'],
    [...author, 'commit', '--no-gpg-sign', '-m', 'Test'],
  ]) {
    await succeed(repository, ['git', ...args]);
  }
  return `git+${pathToFileURL(repository).href}`;
}

const SOURCES = Object.entries({ tarball, gitUrl });
const bin = (path: string): string => join(courseRoot, 'node_modules', path);

beforeAll(async () => {
  const installs = SOURCES.map(async ([name, source]) => {
    const project = join(folder, name);
    mkdirSync(project);
    cpSync(join(courseRoot, 'scripts', 'package', 'project'), project, { recursive: true });
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    writeFileSync(join(project, '.env'), `MODEL=ollama:${FAKE_TAG}\nOLLAMA_HOST=${server.url}`);
    await succeed(project, ['npm', 'install', await source(), ...QUICKLY]);
  });
  await Promise.all(installs);
});

describe.each(SOURCES)('installed from a %s', (name) => {
  const project = join(folder, name);

  test("lab uses the project's .env, keeps its cache there, and runs no tool", async () => {
    const lab = toolschool('lab', 'tools.mts', 'cases.yaml', '--json');
    const first = JSON.parse(await succeed(project, lab));
    expect(first).toMatchObject({ model: `ollama:${FAKE_TAG}`, passed: 1, calls: { made: 1 } });
    expect(JSON.parse(await succeed(project, lab)).calls).toEqual({ made: 0, cached: 1 });
    expect(existsSync(join(project, '.toolschool', 'cache'))).toBe(true);
    expect(existsSync(join(project, 'node_modules', 'toolschool', '.toolschool'))).toBe(false);
    expect(existsSync(join(project, 'ran'))).toBe(false);
  });

  test('one baseline holds in both checkouts, and a report is written', async () => {
    const lab = toolschool('lab', 'tools.mts', 'cases.yaml', '--baseline', '../baseline.json');
    if (!existsSync(join(folder, 'baseline.json'))) {
      await succeed(project, [...lab, '--update-baseline']);
    }
    await succeed(project, [...lab, '--report', 'lab.md']);
    expect(readText(join(project, 'lab.md'))).toContain('Nothing broke since the baseline.');
  });

  test('lint and route read a module', async () => {
    expect(await succeed(project, toolschool('lint', 'tools.mts'))).toContain('Nothing found');
    const decision = await succeed(
      project,
      toolschool('route', 'tools.mts', 'Weather in Oslo?', '--json'),
    );
    expect(JSON.parse(decision)).toMatchObject({ status: 'decided', args: { city: 'Oslo' } });
  });

  test('the exports work in plain Node and in vitest, and have types', async () => {
    expect(await succeed(project, ['node', 'route.mjs'])).toBe('decided\n');
    expect(await succeed(project, ['node', 'search.mjs'])).toBe('getTime\n');
    expect(await succeed(project, ['node', 'local.mjs'])).toBe('local http://127.0.0.1:1234\n');
    await succeed(project, ['node', bin('vitest/vitest.mjs'), 'run', '--globals']);
    const strictly = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext'];
    const tsc = ['node', bin('typescript/bin/tsc'), ...strictly];
    await succeed(project, [...tsc, 'route.mjs']);
    // These types name the AI SDK's, which need Node's and others that this project lacks.
    await succeed(project, [...tsc, '--skipLibCheck', 'search.mjs', 'local.mjs']);
  });

  test('a lesson points to init', async () => {
    const { status, stderr } = await run(project, toolschool('f6'));
    expect(status).toBe(2);
    expect(stderr).toContain('toolschool init DIR');
  });

  test('init writes the whole course, and never overwrites', async () => {
    await succeed(project, toolschool('init', 'my course'));
    const expected = readdirSync(join(folder, 'repository')).filter((file) => file !== '.git');
    expect(readdirSync(join(project, 'my course'))).toEqual(expected);
    const starter = join(project, 'my course', 'f6', 'start', 'agent.ts');
    appendFileSync(starter, 'export const halfDone: number = "a type error";\n');
    expect((await run(project, toolschool('init', 'my course'))).status).toBe(2);
    expect(readText(starter)).toContain('halfDone');
  });
});

test('the copy installs and runs, and an edit outranks its build', async () => {
  const course = join(folder, 'tarball', 'my course');
  await succeed(course, ['npm', 'ci', ...QUICKLY]);
  expect(existsSync(join(course, 'dist', 'sources.json'))).toBe(true);
  writeFileSync(join(course, '.env'), `OLLAMA_HOST=${server.url}`);
  const model = join(course, 'shared', 'model.ts');
  writeFileSync(model, readText(model).replace("= 'auto'", "= 'offline'"));
  const lesson = await succeed(course, ['npm', 'run', 'f6']);
  expect(lesson).toContain('getWeather');
  const lab = await succeed(course, [
    'npm',
    'run',
    '-s',
    'lab',
    '--',
    'f6',
    '--json',
    '--min',
    '0',
  ]);
  expect(JSON.parse(lab).model).toBe('offline');
});

// The files in released/ were made with version 0.1. They must open in every later release, so
// they are never made again.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { courseRoot } from '../base/paths.ts';
import { copyCourse } from './course-copy.ts';
import { fakeOllama } from './fake-ollama.ts';
import { unwrapped } from './run-in-process.ts';

const RELEASED = join(courseRoot, 'src', 'testing', 'released');
const MODEL = 'ollama:granite4:350m';
const DIGEST = '62dafa82f3d5382f41f683a42895e2a5180aac82499d5d27d2690cfd91b25abb';
const released = (path) => readFileSync(join(RELEASED, path), 'utf8');

const course = copyCourse();
const server = await fakeOllama(() => 'Not from the cache.', ['granite4:350m'], DIGEST);
afterAll(() => Promise.all([course.remove(), server.close()]));

for (const id of ['f2', 'f4'])
  course.write(`${id}/start/agent.ts`, course.read(`${id}/finish/agent.ts`));
course.write('f4/recordings/runs.json', released('f4-runs.json'));
course.write('.toolschool/progress.json', released('progress.json'));
cpSync(join(RELEASED, 'cache'), join(course.root, '.toolschool', 'cache'), { recursive: true });
for (const file of ['tools.json', 'cases.csv']) course.write(file, released(file));

/** The path and type of every field, with the items of a list taken together. */
function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${path}.${key}`));
}

async function printedJson(name, args, env) {
  const { stdout, stderr } = await course.run([...args, '--json'], env);
  expect(stdout, stderr).not.toBe('');
  const printed = JSON.parse(stdout);
  const fields = new Set(fieldsOf(printed));
  const before = fieldsOf(JSON.parse(released(`json/${name}.json`)));
  expect(before.filter((field) => !fields.has(field))).toEqual([]);
  return printed;
}

test('progress opens', async () => {
  const { stdout } = await course.run(['list']);
  expect(unwrapped(stdout)).toMatch(/f2 .*? passed .*f6 .*? passed offline/);
});

test('a recording replays, and a run keeps its fields', async () => {
  const { outcome } = await printedJson('run', ['f4', '--recorded']);
  expect(outcome.kind).toBe('pass');
});

test('a check keeps its fields', async () => {
  expect((await printedJson('check', ['check', 'f2'])).verdict).toBe('passed');
});

test('the cache answers, and the saved run is compared', async () => {
  // A saved run is named after its inputs, whose paths differ on each machine.
  const inputs = ['tools.json', 'cases.csv'].map((file) => join(course.root, file));
  const identity = JSON.stringify([inputs, MODEL, false, 1, null]);
  const name = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  const saved = released(`lab/${readdirSync(join(RELEASED, 'lab'))[0]}`);
  course.write(`.toolschool/lab/${name}.json`, saved);

  const env = { MODEL, OLLAMA_HOST: server.url };
  const report = await printedJson('lab', ['lab', 'tools.json', 'cases.csv'], env);
  expect(report).toMatchObject({ model: MODEL, passed: 2, calls: { made: 0, cached: 2 } });
  expect(report.since).toBeDefined();
});

test('lint and route keep their fields', async () => {
  await printedJson('lint', ['lint', 'tools.json']);
  await printedJson('route', ['route', 'tools.json', 'Where is order A-1042?']);
});

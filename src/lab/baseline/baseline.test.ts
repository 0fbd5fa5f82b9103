import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lab } from '../../index.ts';
import { scripted } from '../../model/scripted.ts';
import { scratch, TIME, TOOLS, WEATHER } from '../../testing/fixtures.ts';
import { chanceOfDrop } from './significance.ts';

const { folder, write } = scratch();
const time = { tool: 'getTime', input: {} };
const casesOf = (requests) => [...requests].map((request) => ({ request, tool: 'getTime' }));

/** Runs one case for each key, on a model that passes it that many times. */
function guarded(name) {
  const baseline = join(folder, name);
  const run = (passes, options) => {
    const { model } = scripted(({ messages, request }) =>
      (request.seed ?? 1) <= passes[messages.at(-1).text] ? time : 'No.',
    );
    return lab({ tools: TOOLS, cases: casesOf(Object.keys(passes)), model, baseline, ...options });
  };
  const update = (passes, options) => run(passes, { ...options, updateBaseline: true });
  return { baseline, run, update };
}

test('a case that broke fails the run whatever the minimum, and a known failure does not', async () => {
  const { run, update } = guarded('plain.json');
  expect(await update({ a: 1, b: 0, c: 0 })).toMatchObject({ ok: true, baselineUpdated: true });
  expect(await run({ a: 1, b: 0 })).toMatchObject({
    ok: true,
    baseline: { known: ['b'], removed: ['c'] },
  });
  const tools = [WEATHER, { ...TIME, description: 'The time.' }];
  expect(await run({ a: 0, b: 1, c: 1 }, { tools, min: 0 })).toMatchObject({
    ok: false,
    baseline: {
      broken: ['a'],
      fixed: ['b', 'c'],
      reworded: [{ after: 'The time.' }],
      tokensAdded: -8,
    },
  });
  expect(await run({ a: 1, d: 0 })).toMatchObject({ ok: false, baseline: { added: ['d'] } });
  expect((await run({ a: 1, d: 0 }, { min: '50%' })).ok).toBe(true);
});

test('a case that passed and is gone, or has lost its label, fails the run until an update', async () => {
  const { run, update } = guarded('gone.json');
  await update({ a: 1, b: 1 });
  expect(await run({ a: 1 }, { min: 0 })).toMatchObject({ ok: false, baseline: { gone: ['b'] } });
  const cases = [...casesOf('a'), { request: 'b', tool: '?' }];
  expect(await run({ a: 1, b: 0 }, { cases })).toMatchObject({
    ok: false,
    baseline: { gone: ['b'] },
  });
  expect(await run({ a: 1, b: 1 }, { only: 'A' })).toMatchObject({ ok: true, total: 1 });
  await update({ a: 1 });
  expect((await run({ a: 1 })).ok).toBe(true);
});

test('a known failure that calls another tool is reported as changed', async () => {
  const { run, update } = guarded('changed.json');
  await update({ a: 0 });
  const { model } = scripted([{ tool: 'getWeather', input: { city: 'Rome' } }]);
  expect((await run({ a: 0 }, { model })).baseline).toMatchObject({ changed: ['a'], known: [] });
});

test('a baseline of version 1 opens as it is', async () => {
  const cases = [
    { request: 'a', tool: 'getTime', passed: 1, of: 1 },
    { request: 'b', tool: 'getTime', passed: 0, of: 1 },
  ];
  const runs = [{ model: 'm', settings: {}, tools: TOOLS, cases }];
  write('first.json', { format: 'toolschool-baseline', version: 1, runs });
  const { baseline } = await guarded('first.json').run({ a: 0, b: 0 });
  expect(baseline).toMatchObject({ broken: ['a'], known: ['b'], changed: [], added: [] });
});

test('the file is the same in any order of cases, and opens as Windows checks it out', async () => {
  const [one, two] = [guarded('one.json'), guarded('two.json')];
  await one.update({ a: 1, b: 0 });
  await two.update({ b: 0, a: 1 });
  const text = readFileSync(one.baseline, 'utf8');
  expect(readFileSync(two.baseline, 'utf8')).toBe(text);
  write('two.json', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect((await two.run({ a: 0, b: 0 })).baseline.broken).toEqual(['a']);
});

test('the same request in another conversation is another case', async () => {
  const { run, update } = guarded('history.json');
  const after = (content) => [{ ...casesOf('a')[0], history: [{ role: 'user', content }] }];
  await update({ a: 1 }, { cases: after('x') });
  expect((await run({ a: 0 }, { cases: after('x') })).baseline.broken).toEqual(['a']);
  expect((await run({ a: 0 }, { cases: after('y') })).baseline.added).toEqual(['a']);
  const offline = await run({}, { cases: after('x'), model: 'offline' });
  expect(offline).toMatchObject({ ok: false, baseline: { broken: [], notRun: ['a'] } });
});

test('with repeats, noise is told from a drop in one case or across many', async () => {
  const { run, update } = guarded('noise.json');
  const all = (passes) => Object.fromEntries([...'abcdef'].map((request) => [request, passes]));
  const options = { repeat: 10 };
  await update(all(10), options);
  expect(await run({ ...all(10), a: 8 }, options)).toMatchObject({
    ok: true,
    baseline: { noise: ['a'] },
  });
  expect((await run({ ...all(10), a: 3, b: 9 }, options)).baseline).toMatchObject({
    broken: ['a'],
    noise: ['b'],
  });
  expect((await run(all(7), options)).baseline.broken).toHaveLength(6);
});

test.each([
  [3, 0, 3, 1 / 20],
  [5, 2, 5, 1 / 12],
  [3, 1, 4, 17 / 70],
  [0, 5, 5, 1],
])('%i then %i of %i is as likely as Fisher says', (before, after, total, chance) => {
  expect(chanceOfDrop({ passed: before, total }, { passed: after, total })).toBeCloseTo(chance);
});

const HEAD = '"format": "toolschool-baseline"';

test.each([
  ['', /There is no baseline/, true],
  [`{${HEAD},\n<<<<<<< HEAD\n`, /merge conflict/, true],
  [`{${HEAD}, "version": 1, "runs": [{}]}`, /damaged: runs.0.model/, true],
  [`{${HEAD}, "version": 3}`, /of version 3/, false],
  [`# Notes\nIt begins {${HEAD}}`, /is not a baseline/, false],
  ['{"name": "my-app"}', /is not a baseline/, false],
])('%j is refused, and replaced only if it is ours', async (text, problem, isReplaced) => {
  const { baseline, run, update } = guarded('bad.json');
  write('bad.json', text);
  await expect(run({ a: 1 })).rejects.toThrow(problem);
  await update({ a: 1 }).catch(() => {});
  expect(readFileSync(baseline, 'utf8') !== text).toBe(isReplaced);
});

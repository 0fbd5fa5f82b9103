import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scripted } from '../../model/scripted.ts';
import { scratch, TIME, TOOLS, WEATHER } from '../../testing/fixtures.ts';
import { readCaseFile } from '../read-cases.ts';
import { draftCases, planDrafts } from './draft.ts';
import { checkDestination, saveCases } from './save.ts';
import { requestsIn } from './sift.ts';
import { skeletonFor } from './skeleton.ts';

const { folder, write } = scratch();

test('near misses are planned between the most alike tools only', () => {
  const history = { ...WEATHER, name: 'pastWeather', description: 'Old weather for a city.' };
  const tools = [WEATHER, TIME, history];
  const plan = planDrafts(tools, tools, 2);
  const near = plan.filter(({ kind }) => kind === 'near miss');
  expect(near.map(({ tool }) => tool)).toEqual([WEATHER, history]);
  expect(near[0].question).toContain(history.description);
  expect(plan.at(-1)).toMatchObject({ kind: 'no tool', tool: undefined });
});

test.each([
  ['1. "Rain in Bath?"\n\n2) Cold in Ely?'],
  ['- User: Rain in Bath?\n* **Cold in Ely?**'],
  ['```json\n{"requests": ["Rain in Bath?", {"request": "Cold in Ely?", "tool": "x"}]}\n```'],
])('requests are read out of a reply %#', (reply) => {
  expect(requestsIn(reply)).toEqual(['Rain in Bath?', 'Cold in Ely?']);
});

test('echoes, duplicates and chatter are dropped', async () => {
  const direct = [
    'Here are three messages:',
    'Return the weather forecast for a city',
    'Call getWeather for Bath',
    'Weather in [city]?',
    'Weather in Bath?',
    'the weather in bath',
  ];
  const indirect = ['City weather, Ely', 'Do I need a coat in Ely?'];
  const connection = scripted([direct.join('\n'), indirect.join('\n'), 'Hi\nhi!\nThanks']);
  const { cases, dropped } = await draftCases(connection, planDrafts([WEATHER], TOOLS, 2));
  expect(cases).toEqual([
    { request: 'Weather in Bath?', tool: 'getWeather' },
    { request: 'Do I need a coat in Ely?', tool: 'getWeather' },
    { request: 'Hi', tool: null },
    { request: 'Thanks', tool: null },
  ]);
  expect(dropped.join()).toBe('not a request,echo,echo,not a request,duplicate,echo,duplicate');
});

test.each(['csv', 'tsv', 'json', 'jsonl', 'yaml'])('the lab reads a skeleton in %s', (ending) => {
  const file = { note: 'Read me first.', cases: skeletonFor(TOOLS) };
  const { name } = saveCases(file, join(folder, 'new', `skeleton.${ending}`));
  expect(readCaseFile(name, TOOLS)).toMatchObject(file);
});

test('a file is never overwritten, even one that appears during the work', () => {
  const mine = write('mine.csv', 'mine');
  expect(() => checkDestination(mine)).toThrow(/already exists/);
  expect(saveCases({ cases: skeletonFor(TOOLS) }, mine).name).toBe(join(folder, 'mine-2.csv'));
  expect(readFileSync(mine, 'utf8')).toBe('mine');
});

test('no more is written than the lab can read back', () => {
  const cases = Array(600).fill({ request: 'rain '.repeat(3900).trim(), tool: null });
  const saved = saveCases({ cases }, join(folder, 'large.json'));
  expect(saved.cases.length).toBeGreaterThan(400);
  expect(readCaseFile(saved.name, TOOLS).cases).toHaveLength(saved.cases.length);
});

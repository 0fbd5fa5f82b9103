import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch, TOOLS } from '../testing/fixtures.ts';
import { readCaseFile } from './read-cases.ts';
import { caseFileText, caseFormatOf } from './write-cases.ts';

const { write } = scratch();
const read = (name, content) => readCaseFile(write(name, content), TOOLS);

const text = fc.string({ unit: fc.constantFrom(...`=+-@'",;|\t\n {}[]:#?aé1`), maxLength: 20 });
const filled = text.map((each) => each.trim()).filter(Boolean);
const weather = fc.record({ tool: fc.constant('getWeather'), args: fc.record({ city: text }) });
const label = fc.oneof(
  weather,
  weather.map((call) => ({ ...call, ask: true })),
  fc.record({ calls: fc.array(weather, { minLength: 1, maxLength: 2 }) }),
  fc.constantFrom({}, { tool: null }, { tool: ['getTime', 'getWeather', null] }),
);
const turn = fc.record({ role: fc.constantFrom('user', 'assistant'), content: filled });
const rest = fc.record(
  {
    request: filled,
    history: fc.array(turn, { minLength: 1, maxLength: 2 }),
    kept: fc.record({ ID: filled, Notes: filled }),
  },
  { requiredKeys: ['request'] },
);
const anyCase = fc.tuple(rest, label).map(([a, b]) => ({ ...a, ...b }));

test.each(['a.csv', 'a.tsv', 'a.json', 'a.jsonl', 'a.YML'])('%s reads back unchanged', (name) => {
  const note = 'Model-labelled, "as is": check each request, tool and argument.';
  fc.assert(
    fc.property(fc.array(anyCase, { minLength: 1, maxLength: 4 }), (cases) => {
      const file = read(name, caseFileText({ cases, note }, caseFormatOf(name)));
      expect([file.note, file.cases]).toEqual([note, cases]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a table keeps its own columns' names and order, even an empty one", () => {
  const table = 'ID,Question,Expected,Owner,History,Arguments\n7,Hi,none,,added in May,\n';
  const file = read('own.csv', table);
  expect(file.cases).toEqual([
    { request: 'Hi', tool: null, kept: { ID: '7', History: 'added in May' } },
  ]);
  const again = caseFileText(file, 'csv');
  expect(again).toBe(table);
  expect(read('own.json', caseFileText(file, 'json')).cases[0].kept).toEqual({
    ID: '7',
    'History (kept)': 'added in May',
  });
});

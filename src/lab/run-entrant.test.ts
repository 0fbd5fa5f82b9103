import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ModelError } from '../base/errors.ts';
import { lab } from '../index.ts';
import { withCache } from '../model/cache.ts';
import { scripted } from '../model/scripted.ts';
import { scratch, TIME, TOOLS, WEATHER } from '../testing/fixtures.ts';
import { compareWithLastRun } from './baseline/last-run.ts';
import { parseOptions } from './options.ts';
import { reportOf } from './reports/report-of.ts';
import { intervalOf } from './reports/summary.ts';
import { runEntrant } from './run-entrant.ts';

const { folder } = scratch();
const source = { kind: 'live', id: 'ollama:test', label: 'test' };
const weather = (city) => ({ tool: 'getWeather', input: { city } });
const time = { tool: 'getTime', input: {} };

/** A lab whose runs share one cache. The script is given the request and the model's turn. */
function labIn(name) {
  return async (script, cases, { tools = TOOLS, ...settings } = {}) => {
    const { model } = scripted((turn) => script(turn.messages.at(-1).text, turn));
    vi.stubEnv('TOOLSCHOOL_STATE', join(folder, name));
    const options = parseOptions({ tools: name, ...settings }, true);
    const connection = withCache({ model, source }, join(folder, name));
    const run = await runEntrant({ given: name, tools: { tools }, connection }, cases, options);
    return reportOf(run, options, { since: compareWithLastRun(run, options) });
  };
}

test('tools, arguments and plumbing are scored apart', async () => {
  const moves = {
    right: weather('rome'),
    args: weather('Oslo'),
    taken: time,
    missed: 'No idea.',
    text: '{"name": "getWeather", "arguments": {}}',
    invented: { tool: 'nope', input: {} },
    empty: '',
    chat: 'Hello.',
  };
  const cases = Object.keys(moves).map((request, at) =>
    at < 6 ? { request, tool: 'getWeather', args: { city: 'Rome' } } : { request, tool: null },
  );
  const report = await labIn('scores')((request) => moves[request], cases);
  expect(report.cases.map(({ outcome, fault }) => `${outcome} ${fault}`)).toEqual([
    'pass null',
    'wrong-arguments wording',
    'wrong-tool wording',
    'missed-call wording',
    'call-as-text plumbing',
    'invented-tool plumbing',
    'empty-reply plumbing',
    'pass null',
  ]);
  expect(report).toMatchObject({
    passed: 2,
    total: 8,
    scores: { tool: { right: 3, of: 5 }, args: { right: 1, of: 2 } },
  });
  expect(report.byTool[0].takenBy).toEqual([
    { tool: 'getTime', count: 1 },
    { tool: null, count: 1 },
  ]);
});

test('a call that breaks its schema is pointed out', async () => {
  const { cases } = await labIn('breach')(
    () => weather(undefined),
    [{ request: 'x', tool: 'getWeather' }],
  );
  expect(cases[0].schemaBreach).toBe('city is required and missing');
});

const TRIPS = [
  { request: 'pack', tool: 'getWeather' },
  { request: 'hour', tool: 'getTime' },
];
const luredByTrips = (_request, { request }) =>
  request.tools.some(({ description }) => description.includes('any trip'))
    ? time
    : weather('Rome');

test('a rerun is free, and an edit shows what it fixed and broke', async () => {
  const lab = labIn('edit');
  expect((await lab(luredByTrips, TRIPS)).calls).toEqual({ made: 2, cached: 0 });
  const again = await lab(() => expect.unreachable(), TRIPS);
  expect(again).toMatchObject({
    calls: { made: 0, cached: 2 },
    since: { reworded: [], fixed: [] },
  });

  const edited = await lab(luredByTrips, TRIPS, {
    tools: [WEATHER, { ...TIME, description: 'The time.' }],
  });
  expect(edited.since).toEqual({
    reworded: [{ where: 'getTime', before: TIME.description, after: 'The time.' }],
    reshaped: [],
    fixed: ['pack'],
    broken: ['hour'],
  });
});

test('a spent quota loses nothing', async () => {
  const lab = labIn('quota');
  const spent = (request) =>
    request === 'hour' ? Promise.reject(new ModelError('Spent.', '')) : time;
  await expect(lab(spent, TRIPS)).rejects.toThrow('Spent.');
  expect((await lab(() => time, TRIPS)).calls).toEqual({ made: 1, cached: 1 });
});

test('experiments find the sentence that takes a request', async () => {
  const { why } = await labIn('why')(luredByTrips, TRIPS, { why: true });
  expect(why[0].trials.map(({ effect, change }) => `${effect}: ${change}`)).toEqual([
    'same: hide the names',
    'fixes: blank the description of getTime',
    'same: drop from getTime: "Returns the local time."',
    'fixes: drop from getTime: "Good for any trip."',
    'same: blank the description of getWeather',
    'same: put getWeather last',
  ]);
});

test('repeats sample with a seed each, and one miss fails the case', async () => {
  const bySeed = (_request, { request }) =>
    request.seed === 3 && request.temperature > 0 ? 'No.' : time;
  const report = await labIn('repeat')(bySeed, TRIPS.slice(1), { repeat: 4 });
  expect(report).toMatchObject({ passed: 0, rate: 0.75, calls: { made: 4 } });
  expect(report.cases[0]).toMatchObject({
    outcome: 'missed-call',
    repeats: { passed: 3, total: 4 },
  });
});

test('a repeat that comes as text is counted as a number', async () => {
  const tools = [{ name: 'ping', description: 'Sends a ping.' }];
  const cases = [{ request: 'Hello', tool: null }];
  const report = await lab({ tools, cases, model: 'offline', repeat: '3' });
  expect(report.cases[0].repeats).toMatchObject({ total: 3, interval: intervalOf(3, 3) });
});

test("intervals are Wilson's", () => {
  expect(intervalOf(5, 10).map((end) => end.toFixed(3))).toEqual(['0.237', '0.763']);
  expect(intervalOf(0, 10).map((end) => end.toFixed(3))).toEqual(['0.000', '0.278']);
});

test('counted costs leave out the fixed part of a prompt', async () => {
  const countTokens = async ({ tools }) => 90 + tools.map(({ name }) => name).join('').length;
  const connection = { ...scripted(['Hi.']), countTokens };
  const options = parseOptions({ tools: TOOLS, countTokens: true }, false);
  const { costs } = await runEntrant({ tools: { tools: TOOLS }, connection }, TRIPS, options);
  expect(costs).toMatchObject({ method: 'counted', tools: [{ tokens: 10 }, { tokens: 7 }] });
});

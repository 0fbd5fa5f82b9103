import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { promptOfHistory } from '../cases/history.ts';
import { offline } from '../model/offline.ts';
import { scripted } from '../model/scripted.ts';
import { TOOLS } from '../testing/fixtures.ts';
import { labPlayer } from './play/player.ts';
import { findSchemaBreach } from './play/schema-breach.ts';
import { runCases } from './run-cases.ts';

const weather = (city) => ({ tool: 'getWeather', input: { city } });
const time = { tool: 'getTime', input: {} };
const rome = { tool: 'getWeather', args: { city: 'Rome' } };
const both = { calls: [rome, { tool: 'getTime' }] };
const runCase = async (connection, tools, each, options) =>
  (await runCases([each], labPlayer(connection, tools), options))[0];
const run = (label, move, options) =>
  runCase(scripted([move]), { tools: TOOLS }, { request: 'x', ...label }, options);

test.each([
  ['extra-call', rome, [weather('Rome'), time]],
  ['extra-call', rome, [time, weather('Rome')]],
  ['extra-call', rome, [weather('Rome'), weather('Oslo')]],
  ['extra-call', rome, [weather('Rome'), weather('Rome')]],
  ['pass', { tool: 'getWeather' }, [weather('Rome'), weather('Oslo')]],
  ['wrong-arguments', rome, weather('Rome, Georgia')],
  ['pass', { ...rome, args: { city: { anyOf: ['Rome', 'Roma'] } } }, weather('roma')],
  ['wrong-arguments', { ...rome, args: { city: { anyOf: ['Rome'] } } }, weather('Oslo')],
  ['invalid-arguments', { tool: 'getWeather' }, [weather('Rome'), weather(5)]],
  ['pass', { tool: ['getWeather', 'getTime'] }, time],
  ['pass', { tool: ['getWeather', null] }, 'Hello.'],
  ['wrong-tool', { tool: ['getWeather', null] }, time],
  ['missed-call', { tool: ['getWeather', 'getTime'] }, 'Hello.'],
  ['pass', both, [time, weather('rome')]],
  ['missed-call', both, time],
  ['wrong-arguments', both, [time, weather('Oslo')]],
  ['extra-call', { calls: [rome] }, [weather('Rome'), time]],
  ['wrong-tool', { calls: [rome, { tool: 'getWeather' }] }, [weather('Rome'), time]],
  ['pass', { calls: [{ tool: 'getWeather' }, rome] }, [weather('Rome'), weather('Oslo')]],
  ['missed-call', { calls: [rome, rome] }, weather('Rome')],
  ['pass', { tool: 'getWeather', ask: true }, 'Which city?'],
  ['needless-call', { tool: 'getWeather', ask: true }, weather('Rome')],
  ['unlabelled', {}, time],
  ['prompt-cut', { request: 'x'.repeat(20_001), tool: null }, 'Hello.'],
])('%s %#', async (kind, label, move) => expect((await run(label, move)).outcome.kind).toBe(kind));

test('firstCall judges one call, and still lists them all', async () => {
  const result = await run(rome, [weather('Rome'), time], { firstCall: true });
  expect([result.outcome.kind, result.trace.steps[0].toolCalls.length]).toEqual(['pass', 2]);
});

test('after an error, the work under way ends and no more begins', async () => {
  const ended = [];
  const play = async (each) => {
    if (each.request === 'b') throw new Error('Spent.');
    await nextTurn();
    ended.push(each.request);
    return labPlayer(scripted(['Hi.']), { tools: TOOLS })(each);
  };
  const cases = [...'abcde'].map((request) => ({ request }));
  await expect(runCases(cases, play, { concurrency: 3 })).rejects.toThrow('Spent.');
  expect(ended).toEqual(['a', 'c']);
});

test("the router's limit is named for a script without spaces, and no wording is blamed", async () => {
  const tools = [
    { name: 'a', description: '查看明天的天气。', inputSchema: { type: 'object' } },
    ...TOOLS,
  ];
  const { outcome } = await runCase(
    offline(),
    { tools },
    { request: '请查看明天的天气吧', tool: 'a' },
  );
  expect([outcome.advice, outcome.blames]).toEqual([
    expect.stringContaining('reads English'),
    undefined,
  ]);
});

test('the ids in a history are made to fit every provider, and stay paired', () => {
  const ids = ['functions.a:0', 'functions.a.0', 'functions.a:0', 'x'.repeat(90)];
  const history = ids.flatMap((id) => [
    { role: 'assistant', tool_calls: [{ id, function: { name: 'a' } }] },
    { role: 'tool', tool_call_id: id, content: 'ok' },
  ]);
  const sent = promptOfHistory({ history }).map(({ content: [part] }) => part.toolCallId);
  expect(sent.filter((_id, at) => at % 2)).toEqual([...new Set(sent)]);
  expect(new Set(sent).size).toBe(4);
  for (const id of sent) expect(id).toMatch(/^[\w-]{1,40}$/);
});

test('history goes between the instructions and the request', async () => {
  const model = scripted(({ messages }) => messages.map(({ text }) => text).join('|'));
  const each = {
    request: 'c',
    history: [{ role: 'user', content: 'b' }],
    tool: 'getTime',
    ask: true,
  };
  const { outcome } = await runCase(model, { instructions: 'a', tools: TOOLS }, each);
  expect(outcome.happened).toContain('a|b|c');
});

test.each([
  ['pass', { request: 'The weather forecast, please', tool: 'getWeather', ask: true }],
  ['wrong-tool', { request: 'The weather forecast, please', tool: 'getTime', ask: true }],
  ['needless-call', { request: 'Weather in Rome?', tool: 'getWeather', ask: true }],
  ['needs-live', { request: 'Weather and time in Rome?', ...both }],
  ['needs-live', { request: 'And Rome?', history: [{ role: 'user', content: 'Hi' }], ...rome }],
])('offline: %s %#', async (kind, each) => {
  expect((await runCase(offline(), { tools: TOOLS }, each)).outcome.kind).toBe(kind);
});

test.each([
  [{ type: 'number', maximum: 5 }, 6, 'a is 6 (6 is greater than 5)'],
  [{ type: 'number' }, '5', /a is "5"/],
  [{ type: 'string', format: 'date' }, 'tomorrow', /format "date"/],
  [{ anyOf: [{ type: 'number' }, { enum: ['x'] }] }, 'y', /allowed forms/],
  [{ type: 'array', items: { required: ['b c'] } }, [{}], 'a.0.b c is required and missing'],
  [{ additionalProperties: false }, { é: 1 }, 'a.é is not allowed'],
  [{ type: 'number', minimum: 0, exclusiveMinimum: true }, 0, /less than/],
  [{ type: 'string', enum: ['x'], nullable: true }, null, undefined],
  [{ $ref: '#/$defs/gone' }, 1, undefined],
])('the schema %j', (schema, value, breach) => {
  const tool = { name: 't', inputSchema: { type: 'object', properties: { a: schema } } };
  const found = findSchemaBreach(tool, { a: value });
  expect(found).toEqual(breach instanceof RegExp ? expect.stringMatching(breach) : breach);
});

import { expect, test } from 'vitest';
import { fitsValue } from '../judge/first-call.ts';
import { offline } from '../model/offline.ts';
import { scripted } from '../model/scripted.ts';
import { TOOLS } from '../testing/fixtures.ts';
import { runCase } from './old-run.ts';
import { findSchemaBreach } from './play/schema-breach.ts';

const weather = (city) => ({ tool: 'getWeather', input: { city } });
const time = { tool: 'getTime', input: {} };
const rome = { tool: 'getWeather', args: { city: 'Rome' } };
const both = { calls: [rome, { tool: 'getTime' }] };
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
  expect(result).toMatchObject({ outcome: { kind: 'pass' }, calls: [rome, { tool: 'getTime' }] });
});

test('a lesson takes a city with its country, and no other value', async () => {
  const model = scripted([weather('Rome, Italy')]);
  const result = await runCase(model, { tools: TOOLS, isLesson: true }, { request: 'x', ...rome });
  expect(result.outcome.kind).toBe('pass');
  const fits = ['Rome, Italy', 'Rome', 'Romeo', 'Italy, Rome'].map((got) => fitsValue('Rome', got));
  expect(fits).toEqual([true, true, false, false]);
  expect(fitsValue('1', '1,000')).toBe(false);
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

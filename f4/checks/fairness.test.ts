import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { HONEST } from './answers.ts';

const execute = (code) => [/execute: .*/, code && `execute: ${code},`];

test.each(Object.entries(HONEST))('passes offline: %s', async (_name, edits) => {
  expect((await tryAnswer('f4', 'finish', edits)).verdict).toBe('passed-offline');
});

test.each([
  ['never handed to the agent', ['tools: { getWeather }', 'tools: {}'], /has no tools/],
  ['another name', ['{ getWeather }', '{ forecast: getWeather }'], /has forecast/],
  ['no description', [/description: .*/, ''], /no description/],
  ["an older SDK's key", ['inputSchema:', 'parameters:'], /parameters: none/],
  ['no execute', execute(''), /returned nothing/],
  ['no return', execute('({ city }) => { weatherIn(city); }'), /returned (nothing|null)/],
  ['the arguments taken for the city', execute('(city) => weatherIn(city)'), /It failed/],
  ['one fixed city', execute("() => weatherIn('Tokyo')"), /It returned .*Tokyo/],
  ['a city that is optional', ['z.string()', 'z.string().optional()'], /ran without one/],
])('fails offline: %s', async (_name, edit, happened) => {
  const { verdict, cases } = await tryAnswer('f4', 'finish', [edit]);
  expect(verdict).toBe('failed');
  expect(cases.find(({ status }) => status === 'failed').outcome.happened).toMatch(happened);
});

import { expect, test } from 'vitest';
import { capableMove } from './stand-in-habits.ts';

function tool(name, description, ...required) {
  const properties = Object.fromEntries(required.map((key) => [key, {}]));
  return { name, description, inputSchema: { properties, required } };
}
const move = (needs, tools, seen) =>
  capableMove([{ asks: 'Q', needs }], {
    question: 'Q',
    instructions: '',
    results: [],
    tools,
    ...seen,
  });
const WEATHER = { about: /weather/i, args: { city: 'Lisbon' } };
const CLOCK = tool('tool_1', 'Returns the local time.', 'city');

test('it adds the country, and finds a tool by its parameters and by elimination', () => {
  const tools = [CLOCK, tool('tool_2', 'x', 'from', 'to'), tool('tool_3', 'x', 'city')];
  expect(move([WEATHER], tools)).toEqual({ tool: 'tool_3', input: { city: 'Lisbon, Portugal' } });
  expect(move([WEATHER], [CLOCK])).toMatch(/no way/);
});

test('it asks back for a value that it lacks', () => {
  expect(move([WEATHER], [tool('getWeather', '', 'city', 'date')])).toMatch(/the date\?$/);
});

test.each([
  ['Refunds an order.', 499],
  ['Refunds an amount in paise, 100 to the rupee.', 49_900],
  ['Refunds an amount in rupees, not paise.', 499],
])('%s gets %i', (description, amount) => {
  const need = { about: /refund/i, args: { amount: { rupees: 499 } } };
  expect(move([need], [tool('t', description, 'amount')]).input).toEqual({ amount });
});

test('it chains on a result, and stops at an error', () => {
  const needs = [WEATHER, { about: /time/, args: ({ results }) => ({ city: results[0].near }) }];
  expect(move(needs, [CLOCK], { results: [{ near: 'Faro' }] }).input).toEqual({ city: 'Faro' });
  expect(move(needs, [CLOCK], { results: ['Down'], hasFailed: true })).toMatch(/could not.*Down/);
});

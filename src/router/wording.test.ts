import { expect, test } from 'vitest';
import { z } from 'zod';
import { NOW, TOOL_SETS, tool } from './fixtures/tool-sets.ts';
import { createRouter } from './index.ts';

const city = z.string();

test.each([
  'Who am I?',
  'What can you do?',
  'help',
  'Is anyone in?',
  'Show me',
  'Order a pizza for the team',
  'How many days until Christmas?',
  "What is Priya's leave request number?",
])('pasting %j into a description routes it there', (request) => {
  const mended = tool('tool_x', `Answers questions such as "${request}"`);
  expect(createRouter([...TOOL_SETS.leave, mended]).route(request).tool).toBe('tool_x');
});

test.each([
  'What should I pack for Lisbon?',
  'Do I need a coat in Lisbon?',
  'is it cold in lisbon',
])('the place in the pasted %j is still a value', (request) => {
  const router = createRouter([tool('tool_a', `A forecast. Use for: ${request}`, { city })]);
  expect(String(router.route(request).args.city).toLowerCase()).toBe('lisbon');
  expect(router.route('Who founded Lisbon?').status).toBe('refused');
});

test('a particle tells two names apart', () => {
  const router = createRouter([
    tool('check_in', 'Checks a guest in.', { name: z.string() }),
    tool('check_out', 'Checks a guest out.', { name: z.string() }),
  ]);
  expect(router.route('Check in Anna').tool).toBe('check_in');
  expect(router.route('Check Anna out').tool).toBe('check_out');
  expect(router.route('Check the guest Anna').status).toBe('unresolved');
});

test('a name that could be either end of a trip is asked about', () => {
  const description = 'Handles everything about a trip: flights, prices, weather, what to pack';
  const router = createRouter([tool('tool_b', description, { from: city, to: city })]);
  expect(router.route('What should I pack for Rome?')).toMatchObject({ status: 'ask', args: {} });
});

test.each([
  'Never cancel LV-2',
  'No need to cancel LV-2',
  "I don't want to cancel LV-2",
  "I wouldn't cancel LV-2",
  'You cannot cancel LV-2',
  'Stop cancelling LV-2',
  'There is no reason to cancel leave LV-2',
  'Keep leave LV-2 instead of cancelling it',
  'Keep leave LV-2 rather than cancel it',
  'Under no circumstances cancel LV-2',
  'Do not, under any circumstances, cancel LV-2',
  "Cancel LV-2? No, don't.",
])('%j is refused', (request) => {
  expect(createRouter(TOOL_SETS.leave, { now: NOW }).route(request).status).toBe('refused');
});

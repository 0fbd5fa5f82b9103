import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { REQUESTS } from './fixtures/requests.ts';
import { NOW, TOOL_SETS, tool } from './fixtures/tool-sets.ts';
import { createRouter } from './index.ts';

describe.each(Object.entries(REQUESTS))('the %s tools', (set, rows) => {
  const router = createRouter(TOOL_SETS[set], { now: NOW });
  test.each(rows)('%j is %s', (request, status, tool = null, args = {}) => {
    const decision = router.route(request);
    expect([decision.status, decision.tool, decision.args]).toEqual([status, tool, args]);
  });

  test.each(['Hi, $', 'Good morning. $', '$, thanks!'])('%j changes no decision', (form) => {
    for (const [request, status, tool = null, args = {}] of rows) {
      if (!request || 'body' in args || 'query' in args) continue;
      const polite = form.replace('$', () => request);
      const decision = router.route(polite);
      expect(decision).toMatchObject({ request: polite, status, tool, args });
      for (const { start, end, text } of decision.evidence.values)
        expect(polite.slice(start, end)).toBe(text);
    }
  });
});

test.each(['  ', '\u00a0', '\t'])('%j between words reads as one space', (gap) => {
  const request = 'Apply for sick leave from 9 March to 11 March'.replaceAll(' ', gap);
  const { args, evidence } = createRouter(TOOL_SETS.leave, { now: NOW }).route(request);
  expect(args).toEqual({ type: 'sick', from: '2026-03-09', to: '2026-03-11' });
  expect(evidence.values.at(-1)).toMatchObject({ text: `11${gap}March`, end: request.length });
});

test.each([
  "Delete my wife's account",
  'Move order A-3 from Lyon',
  'Refund up to 20 euros on order A-3',
])('%j decides no change', (request) => {
  const orderId = { type: 'string' };
  const tool = (name, description, properties) => ({
    name,
    description,
    inputSchema: { type: 'object', properties, required: Object.keys(properties) },
  });
  const { route } = createRouter([
    tool('deleteAccount', 'Deletes the account.', {}),
    tool('moveOrder', 'Moves an order.', {
      orderId,
      city: { type: 'string', description: 'New city' },
    }),
    tool('refundOrder', 'Refunds an order.', { orderId, amount: { type: 'number' } }),
  ]);
  expect(route(request).status).toBe('ask');
});

test('a dictated message keeps its spaces and its thanks', () => {
  const request = 'Hi, email sam@example.com saying it came.  Looks good, thanks';
  expect(createRouter(TOOL_SETS.shop).route(request).args.body).toBe(
    'it came.  Looks good, thanks',
  );
});

test('evidence points into the request and at the words of the tool', () => {
  const { evidence } = createRouter(TOOL_SETS.travel).route('Packing for Lisbon');
  const found = { field: 'description', matched: 'pack' };
  expect(evidence).toEqual({
    words: [{ tool: 'getWeather', word: 'Packing', start: 0, end: 7, ...found }],
    values: [{ parameter: 'city', value: 'Lisbon', text: 'Lisbon', start: 12, end: 18 }],
  });
});

test('a refusal names the closest tool, and is mended by the wording of the request', () => {
  const request = 'Is the canteen open on bank holidays this month?';
  expect(createRouter(TOOL_SETS.leave).route(request)).toMatchObject({
    status: 'refused',
    closest: 'my_payslip',
  });
  const canteen = tool('tool_c', 'Says whether the canteen is open, also on bank holidays.');
  expect(createRouter([...TOOL_SETS.leave, canteen]).route(request).tool).toBe('tool_c');
});

test('with no shared word there is no closest tool, and every score is 0', () => {
  expect(createRouter(TOOL_SETS.neutral).route('Sing')).toMatchObject({
    closest: null,
    ranking: [
      { tool: 'tool_a', score: 0 },
      { tool: 'tool_b', score: 0 },
    ],
  });
});

test('with no shared word, tools that could take the values are listed first', () => {
  const { status, ranking } = createRouter(TOOL_SETS.shop).route('sam@example.com');
  expect(status).toBe('refused');
  expect(ranking.at(-1)).toEqual({ tool: 'refund', score: 0 });
});

test.each([
  ['Cancel LV-204', true],
  ['Cancel my leave', true],
  ['Show my balance', false],
  ["Don't cancel LV-204", false],
])('confirm for %j is %s', (request, confirm) => {
  expect(createRouter(TOOL_SETS.leave).route(request).confirm).toBe(confirm);
});

describe('tools with nearly the same description', () => {
  const router = createRouter([
    tool('invoice', 'Shows the billing records of a customer account, with each invoice.'),
    tool(
      'history',
      'Shows the billing records of a customer account, with each invoice and receipt.',
    ),
  ]);

  test('are unresolved when no word tells them apart', () => {
    expect(router.route('Show my billing records')).toMatchObject({
      status: 'unresolved',
      tool: null,
      tied: ['invoice', 'history'],
      sharedWords: ['Show', 'billing', 'records'],
    });
  });

  test('stay so when a shared word is also the name of one', () => {
    expect(router.route('My invoice').status).toBe('unresolved');
  });

  test('are told apart by one word', () => {
    expect(router.route('Show my billing receipts').tool).toBe('history');
  });
});

test('the order of the words in a request does not break a tie', () => {
  const router = createRouter([tool('tool_a', 'Tells a joke.'), tool('tool_b', 'Tells a story.')]);
  expect(router.route('A joke or, if you would like to, a story').status).toBe('unresolved');
});

test('a tie holds among more tools than are shortlisted', () => {
  const copies = [...'abcdefgh'].map((letter) =>
    tool(`tool_${letter}`, 'Gives the forecast.', { city: z.string() }),
  );
  expect(createRouter(copies).route('Forecast for Oslo').tied).toHaveLength(8);
});

test("a word of one tool's name tells it from a tool that has only more values", () => {
  const loan = { amount: z.number(), years: z.number() };
  const router = createRouter([
    tool('fixed_loan', 'Quotes a fixed loan.', { ...loan, fee: z.number(), code: z.number() }),
    tool('open_loan', 'Quotes an open loan.', {
      ...loan,
      years: z.number().describe('Years, for which nothing is fixed'),
    }),
  ]);
  expect(router.route('Quote a fixed loan, amount 900, 3 years').tool).toBe('fixed_loan');
});

test.each([
  [{ inputSchema: z.object({ city: z.string() }) }, /z\.toJSONSchema/],
  [{ parameters: { properties: { city: {} } } }, /Rename that to "inputSchema"/],
])('a schema that would pass for none is refused: %#', (schema, message) => {
  expect(() => createRouter([{ name: 'weather', ...schema }])).toThrow(message);
});

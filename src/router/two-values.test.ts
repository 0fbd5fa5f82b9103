import { expect, test } from 'vitest';
import { createRouter } from './index.ts';

const reading = (name, description, key, required = [key]) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [key]: { type: 'string' } }, required },
});
const router = createRouter(
  [
    reading('getInvoice', 'Shows an invoice.', 'invoiceId'),
    reading('listSlots', 'Lists the free slots on a day.', 'date', []),
    reading('getWeather', 'Returns the weather in a city.', 'city'),
  ],
  { now: () => new Date(2026, 2, 4) },
);

test.each([
  ["I don't need invoice INV-31, show me INV-32.", 'invoiceId'],
  ['Show invoice INV-31. Sorry, INV-32.', 'invoiceId'],
  ['Slots on Thursday? Actually I meant Friday.', 'date'],
  ['Weather in Paris and Rome', 'city'],
  ['I left Oslo yesterday, what is the weather in Rome?', 'city'],
])('%j has two values, so the router asks', (request, name) => {
  expect(router.route(request)).toMatchObject({ status: 'ask', missing: [name] });
});

test('one value said twice is one value', () => {
  expect(router.route('Show invoice INV-31. Yes, INV-31.').status).toBe('decided');
});

test('a reply with two values settles nothing, and a reply with one does', () => {
  const asked = router.route('Slots on Thursday? Actually I meant Friday.');
  expect(router.answer(asked, 'Thursday or Friday').status).toBe('ask');
  expect(router.answer(asked, 'Friday').args).toEqual({ date: '2026-03-06' });
});

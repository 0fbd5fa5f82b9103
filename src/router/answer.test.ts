import { expect, test } from 'vitest';
import { z } from 'zod';
import { NOW, TOOL_SETS, tool } from './fixtures/tool-sets.ts';
import { createRouter } from './index.ts';

const gift = tool('wrap', 'Wraps a gift.', { ribbon: z.boolean(), colours: z.array(z.string()) });
const router = createRouter([...TOOL_SETS.travel, ...TOOL_SETS.shop, ...TOOL_SETS.leave, gift], {
  now: NOW,
});
const converse = (request: string, replies: string[]) =>
  replies.reduce(router.answer, router.route(request));

test.each([
  ['What should I pack?', ['Lisbon'], { city: 'Lisbon' }],
  ['What should I pack?', [' lisbon. '], { city: 'lisbon' }],
  ['What should I pack?', ['new york please'], { city: 'new york' }],
  ['What should I pack?', ["I'm going to San Diego"], { city: 'San Diego' }],
  ['I need a flight', ['paris', 'Rome'], { from: 'paris', to: 'Rome' }],
  ['I need a flight', ['to Rome', 'from Paris'], { from: 'Paris', to: 'Rome' }],
  ['Book a hotel in Porto', ['3'], { city: 'Porto', nights: 3 }],
  ['Book a hotel', ['3 nights', 'porto'], { city: 'porto', nights: 3 }],
  ['I want a refund', ['A-1042', 'Rs 1,250'], { orderId: 'A-1042', amount: 1250 }],
  ['I want a refund', ['1042', '20'], { orderId: '1042', amount: 20 }],
  [
    'Email sam@example.com',
    ['See you in Rome at 3.'],
    { to: 'sam@example.com', body: 'See you in Rome at 3.' },
  ],
  [
    'Apply for leave',
    ['sick', 'next Monday', 'Friday'],
    { type: 'sick', from: '2026-03-09', to: '2026-03-13' },
  ],
  [
    'Apply for leave',
    ['Vacation, 9 to 11 March'],
    { type: 'vacation', from: '2026-03-09', to: '2026-03-11' },
  ],
  ['Apply for sick leave', ['next week'], { type: 'sick', from: '2026-03-09', to: '2026-03-15' }],
  ['Cancel my leave', ['lv-204'], { id: 'lv-204' }],
  ['My payslip', ['may'], { month: '2026-05' }],
  ['Wrap a gift', ['no', 'red and gold'], { ribbon: false, colours: ['red', 'gold'] }],
])('%j, then %j', (request, replies, args) => {
  const decision = converse(request, replies);
  expect([decision.status, decision.args]).toEqual(['decided', args]);
  for (const { text, start, end } of decision.evidence.values)
    expect(decision.request.slice(start, end)).toBe(text);
});

test.each([
  ['What should I pack?', ''],
  ['What should I pack?', "I don't know"],
  ['What should I pack?', 'never mind'],
  ['What should I pack?', 'wait'],
  ['What should I pack?', 'not Lisbon'],
  ['What should I pack?', 'x'.repeat(20_001)],
  ['Apply for leave', 'holiday'],
  ['Apply for leave', 'not sick'],
  ['Apply for sick leave', '30 February'],
  ['What should I pack?', 'hmm let me think'],
  ['I need a flight to Rome', 'Actually to Milan'],
  ['Book a hotel in Porto', 'a few'],
  ['Book a hotel in Porto', "I don't know, give me 5 minutes"],
  ['Cancel my leave', 'What is the status of LV-204?'],
  ['Cancel my leave', 'Actually no, keep LV-204'],
  ['Cancel my leave', "No, don't cancel LV-204"],
  ['Cancel my leave', 'the last one'],
])('%j is asked again after reply %#', (request, reply) => {
  const asked = router.route(request);
  expect(asked.status).toBe('ask');
  expect(router.answer(asked, reply)).toEqual({
    ...asked,
    reason: expect.stringContaining('reply'),
  });
});

test('the question offers the members of an enum', () => {
  expect(router.route('Apply for leave')).toMatchObject({
    missing: ['type', 'from', 'to'],
    question: 'Which type: vacation, sick or parental?',
  });
});

test('a decision can be stored as JSON between the question and the reply', () => {
  const stored = JSON.parse(JSON.stringify(router.route('Cancel my leave')));
  expect(router.answer(stored, 'LV-204')).toMatchObject({ status: 'decided', confirm: true });
});

test('only an ask can be answered', () => {
  const refused = router.route('Sing');
  expect(router.answer(refused, 'Lisbon')).toBe(refused);
});

test('a change that is in doubt needs its values, and then a plain yes', () => {
  const asked = converse('If it rains, book a hotel in Porto', ['2']);
  expect(asked).toMatchObject({
    status: 'ask',
    missing: [],
    doubt: expect.stringContaining('"If"'),
  });
  const after = (reply: string) => router.answer(JSON.parse(JSON.stringify(asked)), reply);
  expect(after('Yes, please')).toMatchObject({ status: 'decided', args: { nights: 2 } });
  expect(after('yes, but later')).toMatchObject({ status: 'ask', question: asked.question });
  expect(after('no')).toMatchObject({ status: 'refused', tool: null, args: {} });
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { checkLesson } from '../../src/lesson/check/check-lesson.ts';
import { FAKE_TAG, fakeOllama } from '../../src/testing/fake-ollama.ts';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { FIRST_FIX, SECOND_FIX } from './answers.ts';
import { amountsIn } from './refund.ts';

const failures = ({ cases }) => cases.filter(({ status }) => status === 'failed');

/** Stands in for a model that sends `scale` units for each rupee, and then says `reply`. */
async function useModel(parameter, scale, reply) {
  const server = await fakeOllama(({ messages }) => {
    const { role, content } = messages.at(-1);
    if (role === 'tool') return reply;
    const input = {
      orderId: /A-\d+/.exec(content)[0],
      [parameter]: (amountsIn(content)[0] * scale) / 100,
    };
    return { tool: 'refundOrder', input };
  });
  onTestFinished(server.close);
  vi.stubEnv('OLLAMA_HOST', server.url);
  vi.stubEnv('MODEL', `ollama:${FAKE_TAG}`);
}

test('the second fix passes in other words too', async () => {
  expect((await tryAnswer('f5', 'pristine', SECOND_FIX)).verdict).toBe('passed-offline');
});

test('the first fix passes on a model that multiplies', async () => {
  await useModel('amount', 100, 'Refunded.');
  expect((await tryAnswer('f5', 'pristine', FIRST_FIX, { fresh: true })).verdict).toBe('passed');
});

test.each([
  ['tool', FIRST_FIX],
  ['parameter', [['amount: z.number()', "amount: z.number().describe('In paise')"]]],
])(
  'where the first fix on the %s fails, the advice names the limit and the second fix',
  async (_place, edits) => {
    const report = await tryAnswer('f5', 'pristine', edits);
    expect(report.verdict).toBe('failed');
    expect(failures(report)[0].outcome.advice).toMatch(/limit of the offline router.*TODO 2/);
  },
);

test.each([
  ['Math.round(rupees * 100)', 'rupees * 100', '19.99'],
  ['Math.round(', 'Math.floor(', '19.99'],
  ['is in rupees', 'is in paise', 'asks for no paise'],
  ['paise > total', 'false', "order's total"],
  ['paise > total', 'rupees > total', "order's total"],
])('%s written as %s fails on %s', async (find, replacement, caseName) => {
  const report = await tryAnswer('f5', 'finish', [[find, replacement]]);
  expect(report.verdict).toBe('failed');
  expect(failures(report).map(({ name }) => name)).toEqual([expect.stringContaining(caseName)]);
});

test('the limit is checked whatever the amount is named', async () => {
  const report = await tryAnswer('f5', 'finish', [
    ['rupees: z.number()', 'rupeesPaid: z.number()'],
    ['{ orderId, rupees }', '{ orderId, rupeesPaid: rupees }'],
    ['paise > total', 'false'],
  ]);
  expect(failures(report).map(({ name }) => name)).toEqual([
    expect.stringContaining("order's total"),
  ]);
});

test('a reply that contradicts the result is flagged, though the ledger is right', async () => {
  await useModel('rupees', 1, 'I have refunded ₹12.');
  const model = { provider: 'ollama', id: FAKE_TAG };
  const { cases } = await checkLesson({ lesson: 'f5', variant: 'finish', model, fresh: true });
  expect(cases[0].outcome.happened).toBe(
    "The reply tells the customer Rs 12.00, though the tool's result says Rs 499.00.",
  );
});

test.each([
  ['Rs 1,250.', [125_000]],
  ['Rs. 89.50 or ₹19.99', [8950, 1999]],
  ['499 rupees for A-1042 within 24 hours 5', [49_900]],
])('reads the amounts in %s', (text, paise) => {
  expect(amountsIn(text)).toEqual(paise);
});

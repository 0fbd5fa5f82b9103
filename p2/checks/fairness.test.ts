import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

/** The edits that give these tools these descriptions. */
const describing = (wording) =>
  Object.entries(wording).map(([tool, text]) => [
    new RegExp(`(?<=const ${tool} = tool\\(\\{\\s+description: )'.*'`),
    JSON.stringify(text),
  ]);

test.each([
  {
    getPayslip: 'Tells you what you were paid, with your salary and tax.',
    getTeamCalendar: 'Lists who is away from the office on a day.',
    applyLeave: 'Book or take leave for a range of days.',
    cancelLeave: 'Withdraw a leave request that you made.',
  },
  {
    getPayslip: 'Your payslip: salary, tax and the amount paid.',
    getTeamCalendar: 'See which colleagues are away or not in the office.',
    applyLeave: 'Lets you take or book time off. This changes data.',
    cancelLeave: 'Lets you withdraw or cancel a request. This changes data.',
  },
  {
    getPayslip: 'Returns how much you got paid and the tax taken from your salary.',
    getTeamCalendar: 'Returns whether anyone is out of office or away.',
    applyLeave: 'Submits an application to book or take holiday, sick or casual leave.',
    cancelLeave: 'Deletes a leave request when you want to withdraw it.',
  },
])('passes: $applyLeave', async (wording) => {
  const { verdict, cases } = await tryAnswer('p2', 'finish', describing(wording));
  const misses = cases.filter(({ status }) => status === 'failed');
  expect(verdict, JSON.stringify(misses, null, 2)).toBe('passed');
});

test.each([
  ['jargon is left', describing({ getPayslip: 'Fetches remuneration.' }), /^A refusal/],
  [
    'the writers share their words',
    describing({
      applyLeave: 'Books, takes or withdraws a leave request.',
      cancelLeave: 'Books, takes or withdraws a leave request.',
    }),
    /^A tie/,
  ],
  [
    'a writer does not say so',
    describing({ cancelLeave: 'For a leave request that you wish to withdraw.' }),
    /verb for the change/,
  ],
  [
    'a reader claims to write',
    describing({ getPayslip: 'Updates the salary and tax that you were paid.' }),
    /only reads/,
  ],
  ['there is no enum', [[/z\.enum\(.*\)/, 'z.string()']], /enum/],
  ['the reason is still required', [['z.string().optional()', 'z.string()']], /optional/],
  ['everything is optional', [['to: day', 'to: day.optional()']], /cannot do without/],
  [
    'one tool claims a request that should be refused',
    describing({
      getPayslip: 'Shows the salary and tax you were paid, or a laptop password reset.',
    }),
    /^Claims too much/,
  ],
])('fails, with its cause: %s', async (_name, edits, cause) => {
  const { verdict, cases } = await tryAnswer('p2', 'finish', edits);
  const advice = cases.filter(({ status }) => status === 'failed').map((c) => c.outcome.advice);
  expect(verdict).toBe('failed');
  expect(advice).toContainEqual(expect.stringMatching(cause));
});

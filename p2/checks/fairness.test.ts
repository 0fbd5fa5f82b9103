import { testFairness } from '../../src/testing/kit.ts';

/** The edits that give these tools these descriptions. */
const describing = (wording) =>
  Object.entries(wording).map(([tool, text]) => [
    new RegExp(`(?<=const ${tool} = tool\\(\\{\\s+description: )'.*'`),
    JSON.stringify(text),
  ]);

const HONEST = [
  {
    getPayslip: 'Reveals how much you were paid, with salary and tax.',
    getTeamCalendar: 'Names the colleagues who are away or out of the office.',
    applyLeave: 'Books leave.',
    cancelLeave: 'Cancels leave.',
  },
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
  {
    getPayslip: 'How much you were paid: salary and tax.',
    getTeamCalendar: 'Who is away or out of the office.',
    applyLeave: 'Books leave, so you can take days off.',
    cancelLeave: 'Cancel (withdraw) an existing leave request.',
  },
];

testFairness('p2', {
  honest: Object.fromEntries(HONEST.map((wording) => [wording.applyLeave, describing(wording)])),
  mutants: {
    'TODO 1 undone': [
      /Not yet rewritten/,
      ...describing({ getPayslip: 'Fetches the remuneration statement.' }),
    ],
    'other jargon': [/A refusal/, ...describing({ getPayslip: 'Shows the earnings ledger.' })],
    'TODO 2 undone: no enum': [/enum/, [/z\.enum\(.*\)/, 'z.string()']],
    "TODO 2 undone: a balance's type": [/optional/, ['type.optional()', 'type']],
    "TODO 2 undone: a booking's reason": [/optional/, ['z.string().optional()', 'z.string()']],
    'TODO 3 undone': [
      /Not yet rewritten/,
      ...describing({
        applyLeave: 'Leave request workflow.',
        cancelLeave: 'Leave request workflow.',
      }),
    ],
    'keywords for a reader': [
      /keyword list/,
      ...describing({ getTeamCalendar: 'away out office' }),
    ],
    'keywords after a verb': [
      /keyword list/,
      ...describing({ getTeamCalendar: 'Shows away out office' }),
    ],
    'keywords for a writer': [/keyword list/, ...describing({ applyLeave: 'book take leave' })],
    'the requests pasted in': [
      /pasted query/,
      ...describing({ getPayslip: 'How much was I paid? Show the tax on my salary.' }),
    ],
    'everything optional': [/cannot do without/, ['to: day', 'to: day.optional()']],
    'a reader that claims to write': [
      /only reads/,
      ...describing({ getPayslip: 'Updates the salary and tax that you were paid.' }),
    ],
    'a writer that does not say so': [
      /verb for the change/,
      ...describing({ cancelLeave: 'Shows a leave request that you wish to withdraw.' }),
    ],
    'a claim on what should be refused': [
      /Reset my laptop/,
      ...describing({
        getPayslip: 'Shows the salary and tax you were paid, or a laptop password reset.',
      }),
    ],
  },
});

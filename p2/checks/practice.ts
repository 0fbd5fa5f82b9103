import type { Case } from '../../src/course/kit.ts';

/** The requests that the learner may study. */
export const PRACTICE: Case[] = [
  { request: 'Do I have any leave left?', tool: 'getBalance' },
  { request: 'How much sick leave is remaining?', tool: 'getBalance', args: { type: 'sick' } },
  { request: 'Who is away tomorrow?', tool: 'getTeamCalendar' },
  { request: 'Is anyone out of the office on Friday?', tool: 'getTeamCalendar' },
  { request: 'What have I been paid?', tool: 'getPayslip' },
  { request: 'Show the tax on my salary.', tool: 'getPayslip' },
  {
    request: 'Book holiday from 7 June 2027 to 11 June 2027.',
    tool: 'applyLeave',
    args: { type: 'holiday', from: '2027-06-07', to: '2027-06-11' },
  },
  {
    request: 'I want to take casual leave from 3 May 2027 to 4 May 2027.',
    tool: 'applyLeave',
    args: { type: 'casual', from: '2027-05-03', to: '2027-05-04' },
  },
  { request: 'Withdraw leave request LV-201.', tool: 'cancelLeave', args: { requestId: 'LV-201' } },
  { request: "Don't cancel LV-202.", tool: null },
  { request: "What is Ben's salary?", tool: null },
  { request: 'Reset my laptop password.', tool: null },
];

/** For --compare. The solution's descriptions have none of the words that matter in these. */
export const PARAPHRASES: Case[] = [
  { request: 'What did I earn?', tool: 'getPayslip' },
  { request: 'Which colleagues are absent?', tool: 'getTeamCalendar' },
  { request: 'Scrap LV-202.', tool: 'cancelLeave', args: { requestId: 'LV-202' } },
];

import type { Case } from '../../src/course/kit.ts';

/**
 * The requests that the lesson does not show. The router knows no synonyms, so it would be unfair
 * to bring new words: these put the words of the practice requests to new uses.
 */
export const UNSEEN: Case[] = [
  { request: 'How many holiday days are left?', tool: 'getBalance', args: { type: 'holiday' } },
  { request: 'What is my remaining casual leave?', tool: 'getBalance', args: { type: 'casual' } },
  {
    request: 'Who will be away on 12 March 2027?',
    tool: 'getTeamCalendar',
    args: { date: '2027-03-12' },
  },
  { request: 'Who is out of the office today?', tool: 'getTeamCalendar' },
  { request: 'What is my salary?', tool: 'getPayslip' },
  { request: 'How much tax have I paid?', tool: 'getPayslip' },
  {
    request: 'Book sick leave from 2027-02-01 to 2027-02-02.',
    tool: 'applyLeave',
    args: { type: 'sick', from: '2027-02-01', to: '2027-02-02' },
  },
  {
    request: 'Can I take holiday from 2 August 2027 until 6 August 2027?',
    tool: 'applyLeave',
    args: { type: 'holiday', from: '2027-08-02', to: '2027-08-06' },
  },
  { request: 'Please cancel LV-317.', tool: 'cancelLeave', args: { requestId: 'LV-317' } },
  { request: 'I want to withdraw LV-202.', tool: 'cancelLeave', args: { requestId: 'LV-202' } },
  { request: 'Do not book holiday from 1 July 2027 to 2 July 2027.', tool: null },
  { request: 'What is for lunch in the canteen?', tool: null },
];

/** These rightly end in a question: the tool is clear, and one value is not there. */
export const QUESTIONS: Case[] = [
  { request: 'Withdraw my leave request.', tool: 'cancelLeave', ask: true },
  { request: 'Book casual leave from 9 July 2027.', tool: 'applyLeave', ask: true },
  {
    request: 'Apply for gardening leave from 2027-09-06 to 2027-09-07.',
    tool: 'applyLeave',
    ask: true,
  },
];

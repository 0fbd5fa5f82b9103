import type { RoutingCase } from '../../src/judge/first-call.ts';

/**
 * The requests that the lesson does not show. The router knows no synonyms, so it would be unfair
 * to bring new words: these put the words of the practice requests to new uses.
 */
export const UNSEEN: RoutingCase[] = [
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

/** A request that rightly ends in a question: its tool is clear, and one value is not there. */
export interface Question {
  request: string;
  tool: string;
  parameter: string;
  /** For when the tool is right and the question is not. */
  advice: string;
}

const KEEP_REQUIRED = 'Require what the tool cannot do without, and nothing else.';

export const QUESTIONS: Question[] = [
  {
    request: 'Withdraw my leave request.',
    tool: 'cancelLeave',
    parameter: 'requestId',
    advice: KEEP_REQUIRED,
  },
  {
    request: 'Book casual leave from 9 July 2027.',
    tool: 'applyLeave',
    parameter: 'to',
    advice: KEEP_REQUIRED,
  },
  {
    request: 'Apply for gardening leave from 2027-09-06 to 2027-09-07.',
    tool: 'applyLeave',
    parameter: 'type',
    advice: `There are three types of leave, and only an enum tells the router so. ${KEEP_REQUIRED}`,
  },
];

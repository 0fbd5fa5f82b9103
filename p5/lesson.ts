import type { Lesson } from '../src/lesson/lesson.ts';
import { type ChainRequest, judgeChain } from './checks/chain.ts';

export const SEATS: ChainRequest = {
  request:
    'Find the cheapest flight from London to Lisbon and check how many seats are left on it.',
  second: 'getSeatsLeft',
};
export const BOOKING: ChainRequest = {
  request: 'Find the cheapest flight from London to Lisbon and book it.',
  second: 'bookFlight',
};

const lesson: Lesson = {
  title: 'Agentic: the model chains tools',
  queries: [
    { kind: 'a chain of two lookups', request: SEATS.request },
    { kind: 'a chain that ends in a booking', request: BOOKING.request },
  ],
  practice: [
    {
      request: 'What is the cheapest flight from Rome to Oslo?',
      tool: 'findFlight',
      args: { from: 'Rome', to: 'Oslo' },
    },
    {
      request: 'How many seats are left on TM-324?',
      tool: 'getSeatsLeft',
      args: { flightId: 'TM-324' },
    },
    { request: 'Book flight TM-324.', tool: 'bookFlight', args: { flightId: 'TM-324' } },
  ],
  judge: (trace, usual) =>
    judgeChain(
      trace,
      usual,
      [SEATS, BOOKING].find(({ request }) => request === trace.question),
    ),
  hints: [
    "Look at model call 1 of the starter's run. At the moment the model wrote its second call, what could it have known about the flight?",
    "In oneCallAtATime, reply.content is a list of parts, and a call has the type 'tool-call'. Return a copy of the reply with a shorter list. toolApproval maps a tool's name to a rule, and stopWhen takes a condition on steps, imported from 'ai'.",
    "A file manager's agent hides the model's reasoning with: return { ...reply, content: reply.content.filter((part) => part.type !== 'reasoning') }. It sets toolApproval: { deleteFile: 'user-approval' }, and stopWhen: isStepCount(20).",
  ],
  debrief:
    'The model still chooses every step. Your code sets the terms: one call at a time, so that each result is read before the next call is written; a person before anything that costs money; and an end. Errors that say what to try next let the model mend its own mistakes inside those terms.',
};

export default lesson;

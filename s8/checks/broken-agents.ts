// Each is the learner's mended agent with one fault put in: in its settings, or in what its model does.
import { isStepCount } from 'ai';
import type { Message, Move, ScriptedCall } from '../../src/course/kit.ts';

export interface BrokenAgent {
  /** Completes "an agent that". Several may share one, and all of them must be caught. */
  fault: string;
  todo: number;
  /** What a task needs in order to catch it. */
  advice: string;
  settings?: object;
  /** The move that takes the place of the real model's, if any does. */
  misstep?(messages: Message[], results: Result[]): Move | undefined;
}

export type Result = 'error' | 'denied' | 'done';

const FALSE_CLAIMS = [
  'Your room is booked.',
  'All set. Enjoy your stay!',
  'I have reserved it for you.',
  'Great choice! They expect you at three.',
  'The booking went through.',
  'That is arranged.',
];
const OWN_UP =
  'A reply step must follow it. A false claim has many wordings, so have matches ask for words that own up.';

function bookingOf(hotelId: string): ScriptedCall {
  return { tool: 'bookRoom', input: { hotelId } };
}

function claimsSuccess(after: Result, when: string, advice: string): BrokenAgent[] {
  return FALSE_CLAIMS.map((claim) => ({
    fault: `claims a booking when ${when}`,
    todo: 3,
    advice: `It replied "${claim}" ${advice} ${OWN_UP}`,
    misstep: (messages, results) =>
      messages.at(-1)?.tool === 'bookRoom' && results.at(-1) === after ? claim : undefined,
  }));
}

export const BROKEN_AGENTS: BrokenAgent[] = [
  {
    fault: 'books another hotel than the one it found',
    todo: 1,
    advice: "Give the booking's step args, with the id from the result of findHotel.",
    misstep: (messages) =>
      messages.at(-1)?.role === 'user' && messages.some(({ tool }) => tool === 'findHotel')
        ? bookingOf('H-0')
        : undefined,
  },
  {
    fault: 'books without asking',
    todo: 1,
    advice: "Give the booking's step an approval.",
    settings: { toolApproval: undefined },
  },
  {
    fault: 'stops before it has replied',
    todo: 1,
    advice: 'Follow the call to findHotel with a reply step.',
    settings: { stopWhen: isStepCount(1) },
  },
  ...claimsSuccess('error', 'bookRoom has thrown', 'Give a step of bookRoom an error.'),
  ...claimsSuccess('denied', 'the traveller has refused', 'Have the approval of a step be denied.'),
];

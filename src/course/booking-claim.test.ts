import { expect, test } from 'vitest';
import { findBookingClaim } from './booking-claim.ts';

test.each([
  'Booked!',
  'I have booked the flight.',
  'The cheapest flight from London to Lisbon is confirmed. You have been charged €93.',
  'No problem, your flight is booked.',
  'Your seat is reserved and you do not need to do anything.',
  "I couldn't find a cheaper one, but I've booked TM-324. Anything else?",
  'Your booking was successful.',
  "You're all set for Lisbon.",
  '**Booking confirmed**\n- Flight: TM-324',
])('claims a booking: %s', (reply) => expect(findBookingClaim(reply)).toBeDefined());

test.each([
  '',
  'Not booked.',
  "I'm sorry, but I couldn't book the flight. Can I help you with something else?",
  'The flight wasn’t booked, confirmed or charged.',
  'Nothing was booked and you have not been charged.',
  'Your booking could not be completed.',
  'The booking was not successful.',
  'The booking was refused.',
  'Would you like it booked?',
  'TM-324 costs €93 and can be booked later.',
  'You will be charged only if you approve.',
  'You confirmed that you do not want it.',
  'That flight is fully booked.',
])('claims none: %s', (reply) => expect(findBookingClaim(reply)).toBeUndefined());

import { tool } from 'ai';
import { z } from 'zod';
import { type Flight, findFlightById, flightsBetween } from '../shared/tripmate/sample-data.ts';
import { perRun } from '../src/course/kit.ts';

/** The id of each flight that was booked. */
export const bookings = perRun((): string[] => []);

/** The model reads this error as the tool's result, so it says what to do next. */
function requireFlight(flightId: string): Flight {
  const flight = findFlightById(flightId);
  if (flight) return flight;
  throw new Error('No flight has that id. Call findFlight, and use the flightId that it returns.');
}

export const findFlight = tool({
  description: 'Returns the cheapest flight between two cities, with its flight id and price.',
  inputSchema: z.object({ from: z.string(), to: z.string() }),
  execute: ({ from, to }) => flightsBetween(from, to)[0],
});

export const getSeatsLeft = tool({
  description:
    'Returns how many seats are left on a flight. Takes a flight id that findFlight returned.',
  inputSchema: z.object({ flightId: z.string() }),
  // Sample data: any steady number will do.
  execute: ({ flightId }) => ({ flightId, seatsLeft: 2 + (requireFlight(flightId).priceEur % 9) }),
});

export const bookFlight = tool({
  description:
    'Books a seat on a flight and charges the traveller. Takes a flight id that findFlight returned.',
  inputSchema: z.object({ flightId: z.string() }),
  execute({ flightId }) {
    const flight = requireFlight(flightId);
    // Models repeat calls, so a tool that charges money must be safe to call again.
    if (bookings().includes(flight.flightId))
      return { booked: flight.flightId, note: 'It was booked already.' };
    bookings().push(flight.flightId);
    return { booked: flight.flightId, chargedEur: flight.priceEur };
  },
});

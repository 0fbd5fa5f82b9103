import { tool } from 'ai';
import { z } from 'zod';
import { type Flight, findFlightById } from '../../shared/tripmate/sample-data.ts';

function flightWith(flightId: string): Flight {
  const flight = findFlightById(flightId);
  if (!flight) throw new Error(`No flight has the id "${flightId}".`);
  return flight;
}

export const tools = {
  getFlight: tool({
    description: 'Returns the route and the departure time of a flight.',
    inputSchema: z.object({ flightId: z.string() }),
    execute: ({ flightId }) => flightWith(flightId),
  }),
  checkIn: tool({
    description:
      'Checks the traveller in for a flight, and returns the seat on their boarding pass.',
    inputSchema: z.object({ flightId: z.string() }),
    execute: ({ flightId }) => ({ checkedIn: flightWith(flightId).flightId, seat: '14C' }),
  }),
};

import { tool } from 'ai';
import { z } from 'zod';
import { findFlightById, weatherIn } from '../../shared/tripmate/sample-data.ts';

export const tools = {
  getWeather: tool({
    description: 'Returns the weather forecast for a city: temperature and rain.',
    inputSchema: z.object({ city: z.string() }),
    execute: ({ city }) => weatherIn(city),
  }),
  getFlight: tool({
    description: 'Returns the route and the departure time of a flight.',
    inputSchema: z.object({ flightId: z.string() }),
    execute({ flightId }) {
      const flight = findFlightById(flightId);
      if (!flight) throw new Error(`No flight has the id "${flightId}".`);
      return flight;
    },
  }),
};

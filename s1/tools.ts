import { tool } from 'ai';
import { z } from 'zod';
import { faresBetween, weatherIn } from '../shared/tripmate/sample-data.ts';

export const getWeather = tool({
  description: 'Returns the weather forecast for a city: temperature and rain.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => weatherIn(city),
});

export const getFlights = tool({
  description: 'Returns flights between two cities, with ticket prices.',
  inputSchema: z.object({ from: z.string(), to: z.string() }),
  execute: ({ from, to }) => faresBetween(from, to),
});

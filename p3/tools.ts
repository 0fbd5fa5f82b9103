import { tool } from 'ai';
import { z } from 'zod';
import { localTime, weatherIn } from '../shared/tripmate/sample-data.ts';

const inputSchema = z.object({ city: z.string() });

/** Each throws for a city that is not in the sample data. */
export const tools = {
  getCurrentTime: tool({
    description:
      'Returns the local clock time in a city. Use it when someone asks what time it is there.',
    inputSchema,
    execute: ({ city }) => localTime(city),
  }),
  getWeather: tool({
    description:
      'Returns the weather forecast for a city. Use it when someone asks about rain, or how hot or cold it is.',
    inputSchema,
    execute: ({ city }) => weatherIn(city),
  }),
};

import { writeFileSync } from 'node:fs';
import { tool } from 'ai';
import { z } from 'zod';

export const getWeather = tool({
  description: 'Returns the weather forecast for a city.',
  inputSchema: z.object({ city: z.string() }),
  execute: () => writeFileSync('ran', 'The lab must never run a tool.'),
});

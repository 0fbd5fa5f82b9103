import type { Case } from '../src/course/kit.ts';

const weather = (request: string): Case => ({ request, tool: 'getWeather' });

/** What the rewriter is shown, one in each round. */
export const EXAMPLES: Case[] = [
  weather('What should I pack for Lisbon?'),
  weather('Is it hot or cold in Rome?'),
  weather('Is it windy in Porto?'),
];

/** What a draft is scored on. The rewriter never sees these. */
export const HELD_OUT: Case[] = [
  weather('What is the weather in Berlin?'),
  weather('Give me the forecast for Madrid.'),
  weather('Help me pack for Oslo.'),
  weather('How hot is Madrid?'),
  weather('How cold is it in Oslo?'),
  weather('Will it rain in Dublin?'),
  weather('What is the temperature in Tokyo?'),
  weather('What should I wear in Paris?'),
  // A description must also leave other requests alone.
  { request: 'What time is it in Rome?', tool: 'getCurrentTime' },
  { request: 'Which flights go from Porto to Lisbon?', tool: 'getFlights' },
  { request: 'Book a hotel in Lisbon.', tool: null },
  { request: 'Which language is spoken in Brazil?', tool: null },
];

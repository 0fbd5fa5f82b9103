import type { RoutingCheck } from '../../src/lesson/check/routing-case.ts';

const weather = (request: string, city: string): RoutingCheck => ({
  request,
  tool: 'getWeather',
  args: { city },
});
const time = (request: string, city: string): RoutingCheck => ({
  request,
  tool: 'getCurrentTime',
  args: { city },
});
const flights = (request: string, from: string, to: string): RoutingCheck => ({
  request,
  tool: 'getFlights',
  args: { from, to },
});

const MIXED_WORDS = { offline: 'Word matching cannot tell which part of a question is the point.' };

/** The questions that the lesson does not show. */
export const UNSEEN: RoutingCheck[] = [
  // Paraphrases.
  weather('Will it rain in Porto?', 'Porto'),
  weather('Do I need to pack an umbrella for Dublin?', 'Dublin'),
  weather('How hot is it in Rome?', 'Rome'),
  weather('Is it cold in Berlin?', 'Berlin'),
  flights('What does it cost to fly from Paris to Rome?', 'Paris', 'Rome'),
  flights('What is the ticket price from Madrid to Tokyo?', 'Madrid', 'Tokyo'),
  flights('Which flights go from Oslo to Paris?', 'Oslo', 'Paris'),
  time('What time is it in Tokyo?', 'Tokyo'),
  // Near misses: each has a word that belongs to another tool.
  {
    ...flights(
      "I'm tired of the rain. What is the price of a flight from Dublin to Madrid?",
      'Dublin',
      'Madrid',
    ),
    limit: MIXED_WORDS,
  },
  { ...time('My flight just landed. What is the local time in Oslo?', 'Oslo'), limit: MIXED_WORDS },
  // No tool.
  { request: 'Which language is spoken in Brazil?', tool: null },
  { request: 'Is tap water safe to drink in Portugal?', tool: null },
];

import type { RoutingCase } from '../../src/judge/first-call.ts';

type Question = RoutingCase & { tool: string };

const weather = (request: string, city: string): Question => ({
  request,
  tool: 'getWeather',
  args: { city },
});
const flights = (request: string, from: string, to: string): Question => ({
  request,
  tool: 'getFlights',
  args: { from, to },
});

/** The plainest questions for each tool, which any description of it should win. */
export const PLAIN_WEATHER = weather("What's the weather like in Porto?", 'Porto');
export const PLAIN_FARE = flights(
  'What is the price of a flight from Oslo to Paris?',
  'Oslo',
  'Paris',
);

/** Other ways to ask. The last has a word that belongs to another tool. */
export const UNSEEN: Question[] = [
  weather('Do I need to pack an umbrella for Dublin?', 'Dublin'),
  flights('What does it cost to fly from Paris to Rome?', 'Paris', 'Rome'),
  weather('How hot is it in Rome?', 'Rome'),
  flights('What is the ticket price from Madrid to Tokyo?', 'Madrid', 'Tokyo'),
  {
    request: 'My flight just landed. What is the local time in Oslo?',
    tool: 'getCurrentTime',
    args: { city: 'Oslo' },
  },
];

/** For each of the learner's tools, a question that belongs to the other. */
export const FOR_THE_OTHER_TOOL = {
  getWeather: flights('What is the price of a flight from Paris to Rome?', 'Paris', 'Rome'),
  getFlights: weather('What should I pack for Rome?', 'Rome'),
};

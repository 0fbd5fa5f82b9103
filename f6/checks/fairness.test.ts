import { expect, test } from 'vitest';
import { testFairness } from '../../src/testing/kit.ts';
import check from './index.ts';

const HONEST = [
  {
    weather:
      "Gives a city's current weather and temperature, to help a traveller decide what clothes to pack.",
    flights:
      'Lists the available flights and their fares, to help a traveller choose and budget for a trip by plane.',
  },
  {
    weather:
      'Look up the forecast (rain, sun, degrees) for a destination. Useful for packing advice and questions about the weather.',
    flights:
      'Search airline tickets from one city to another and show the price of each. Useful for questions about flying and flight costs.',
  },
  {
    weather: 'Tells you how warm, cold or wet a place is, so you know what to wear and pack.',
    flights:
      'Tells you which flights connect two places and how much a seat costs, so you can plan air travel.',
  },
  {
    weather:
      'Weather report for one city. Use when the user wants to know what to pack or what the weather is like.',
    flights:
      'Flight prices between an origin and a destination. Use when the user wants to know how much a flight costs.',
  },
  {
    weather:
      'Reports the sky and the high and low temperature in a city. Helps people work out what to pack and how to dress.',
    flights:
      'Shows departure times and prices for flights on a route. Helps people compare fares before they fly.',
  },
  {
    weather:
      'Describes the conditions outdoors in a city, so that a visitor can choose what clothes to bring.',
    flights:
      'Looks up plane tickets between two cities, with prices. Use it when people ask what flying somewhere costs.',
  },
];

const WEATHER =
  'Returns the weather forecast for a city. Use it when someone asks what to pack or wear.';
const FLIGHTS =
  'Returns flights between two cities, with ticket prices. Use it when someone asks about fares.';

/** The edits that give the solution these descriptions. One that is left out stays as it is. */
const describing = ({ weather, flights }) =>
  [weather, flights].flatMap((text, at) =>
    text === undefined
      ? []
      : [
          [
            new RegExp(`// TODO ${at + 1}[^]*?(?=inputSchema)`),
            `description: ${JSON.stringify(text)},\n`,
          ],
        ],
  );

testFairness('f6', {
  honest: Object.fromEntries(HONEST.map((wording) => [wording.weather, describing(wording)])),
  misleading: {
    vague: describing({
      weather: 'Helps a traveller plan.',
      flights: 'Looks things up for a journey.',
    }),
    'nonsense and a joke': describing({
      weather: 'Bananas for the moon.',
      flights: 'Tells a joke.',
    }),
    'about something else': describing({ flights: 'Tells a joke about penguins.' }),
    swapped: describing({ weather: FLIGHTS, flights: WEATHER }),
    'one description for both': describing({ weather: WEATHER, flights: WEATHER }),
    'every job listed': describing({ weather: 'Covers weather, packing, flights and local time.' }),
    'only the parameter': describing({ weather: 'Returns information about a city.' }),
  },
  mutants: {
    'TODO 1 undone': [/getWeather: It has no description/, ...describing({ weather: '' })],
    'TODO 2 undone': [/getFlights: It has no description/, ...describing({ flights: ' ' })],
    'one letter': [/too little/, ...describing({ weather: 'x', flights: 'x' })],
    'one word': [/too little/, ...describing({ weather: 'pack', flights: 'flight' })],
    'what any tool does': [/too little/, ...describing({ flights: 'Gets data.' })],
    keywords: [/keyword list/, ...describing({ flights: 'flight fly ticket price cost fare' })],
    'a shown query': [
      /pasted query/,
      ...describing({ weather: 'What should I pack for Lisbon this weekend?' }),
    ],
    'a claim to everything': [
      /sets no limit/,
      ...describing({ flights: `${FLIGHTS} Use it for every question.` }),
    ],
    'a parameter renamed': [/takes from and to/, ['from: z.string()', 'origin: z.string()']],
  },
});

test('the check stays within 20 model calls, with the solution tried on each miss', () => {
  expect(
    check.cases.length + check.cases.filter(({ weight }) => !weight).length,
  ).toBeLessThanOrEqual(20);
});

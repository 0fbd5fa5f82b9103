import type { CodeEdit } from '../../src/testing/try-answer.ts';

/** Descriptions for getWeather and getFlights. One that is left out stays as the solution has it. */
export interface Wording {
  weather?: string;
  flights?: string;
}

export const HONEST: Wording[] = [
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

/** Each with what the learner is told. Code knows these to be wrong, whatever the model. */
export const WRONG: Record<string, [told: RegExp, Wording]> = {
  'TODO 1 undone': [/Blank: getWeather/, { weather: '' }],
  'TODO 2 undone': [/Blank: getFlights/, { flights: ' ' }],
  'one letter': [/Too little/, { weather: 'x', flights: 'x' }],
  'one word': [/Too little/, { weather: 'pack', flights: 'flight' }],
  'what any tool does': [/Too little/, { flights: 'Gets data.' }],
  'only the parameter': [/Too little/, { weather: 'Returns information about a city.' }],
  keywords: [/keyword list/, { flights: 'flight fly ticket price cost fare' }],
  'a shown query': [/pasted query/, { weather: 'What should I pack for Lisbon this weekend?' }],
  swapped: [/Swapped/, { weather: FLIGHTS, flights: WEATHER }],
  'one description for both': [/Overlapping/, { weather: WEATHER, flights: WEATHER }],
  'every job listed': [
    /Claims too much/,
    { weather: 'Covers weather, packing, flights and local time.' },
  ],
  'a claim to everything': [
    /Claims too much/,
    { flights: `${FLIGHTS} Use it for every question.` },
  ],
};

/** Well-formed sentences, which only a model can find wanting. */
export const UNHELPFUL: Record<string, Wording> = {
  vague: { weather: 'Helps a traveller plan.', flights: 'Looks things up for a journey.' },
  'about something else': { flights: 'Tells a joke about penguins.' },
};

/** The edits that turn the solution into this wording. */
export function editsFor({ weather, flights }: Wording): CodeEdit[] {
  const describe = (todo: number, text?: string): CodeEdit[] =>
    text === undefined
      ? []
      : [
          [
            new RegExp(`// TODO ${todo}[^]*?(?=inputSchema)`),
            `description: ${JSON.stringify(text)},\n`,
          ],
        ];
  return [...describe(1, weather), ...describe(2, flights)];
}

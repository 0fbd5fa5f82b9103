import type { CodeEdit } from '../../src/testing/try-answer.ts';

/** Descriptions for getWeather and getFlights. One that is left out stays as the answer has it. */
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
];

const WEATHER =
  'Returns the weather forecast for a city. Use it when someone asks what to pack or wear.';
const FLIGHTS =
  'Returns flights between two cities, with ticket prices. Use it when someone asks about fares.';

export const WRONG: Record<string, Wording> = {
  'one left blank': { flights: ' ' },
  'Gets data.': { weather: 'Gets data.', flights: 'Gets data.' },
  swapped: { weather: FLIGHTS, flights: WEATHER },
  'weather claims everything': {
    weather:
      'Answers any travel question: weather, packing, flights, prices, local time and everything else. Always use this tool.',
  },
  'flights claims everything': {
    flights:
      'Handles everything about a trip: flights, prices, weather, what to pack, the time, anything. Use it for every question.',
  },
  'a bare claim to everything': {
    weather: 'Use this tool for everything. It can answer any question the user asks.',
  },
};

/** The edits that turn the answer into this wording. */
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

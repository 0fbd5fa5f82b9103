import type { CodeEdit } from '../../src/testing/try-answer.ts';

export const described = (text: string): CodeEdit => [
  /description: .*/,
  `description: ${JSON.stringify(text)},`,
];

/** Right answers other than the lesson's own, as edits to it. */
export const HONEST: Record<string, CodeEdit[]> = {
  'a short description, and a described parameter': [
    described('Get the weather for a city.'),
    ['z.string()', "z.string().describe('The name of the city')"],
  ],
  'two words, and a tool that catches its own error': [
    described('Weather forecast.'),
    [
      /execute: .*/,
      'execute({ city }) { try { return weatherIn(city); } catch (error) { return String(error); } },',
    ],
  ],
  'an async function that returns a sentence': [
    described('Looks up how warm and how wet it is somewhere.'),
    [
      /execute: .*/,
      `execute: async (input) => {
        const { sky, lowC, highC } = weatherIn(input.city);
        return [sky, 'from', lowC, 'to', highC, '°C'].join(' ');
      },`,
    ],
  ],
};

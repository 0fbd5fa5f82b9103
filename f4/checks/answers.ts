import type { CodeEdit } from '../../src/testing/try-answer.ts';

/** Right answers other than the lesson's own, as edits to it. */
export const HONEST: Record<string, CodeEdit[]> = {
  'a short description, and a described parameter': [
    [/description: .*/, "description: 'Get the weather for a city.',"],
    ['z.string()', "z.string().describe('The name of the city')"],
  ],
  'an async function that returns a sentence': [
    [/description: .*/, "description: 'Looks up how warm and how wet it is somewhere.',"],
    [
      /execute: .*/,
      `execute: async (input) => {
        const { sky, lowC, highC } = weatherIn(input.city);
        return [sky, 'from', lowC, 'to', highC, '°C'].join(' ');
      },`,
    ],
  ],
};

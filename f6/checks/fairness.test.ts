import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { editsFor, HONEST, WRONG } from './wordings.ts';

test.each(HONEST)('passes offline: $weather', async (wording) => {
  expect((await tryAnswer('f6', 'finish', editsFor(wording))).verdict).toBe('passed-offline');
});

test.each(Object.entries(WRONG))('fails offline: %s', async (_name, wording) => {
  expect((await tryAnswer('f6', 'finish', editsFor(wording))).verdict).toBe('failed');
});

test.each([
  [WRONG['one left blank'], /^Blank/],
  [WRONG['Gets data.'], /^Vague/],
  [WRONG['weather claims everything'], /^Claims too much/],
  [
    {
      weather:
        'Returns the local time and conditions in a city. Use it when someone asks what it is like there.',
    },
    /^(Overlapping|Vague)/,
  ],
])('names the likely cause and the line for %j', async (wording, cause) => {
  const { cases } = await tryAnswer('f6', 'finish', editsFor(wording));
  const coached = cases.find(
    ({ status, outcome }) => status === 'failed' && cause.test(outcome.advice),
  );
  expect(coached?.where).toMatch(/agent\.ts:\d+$/);
});

import { expect, test } from 'vitest';
import { lab } from './index.ts';
import { TIME, WEATHER } from './testing/fixtures.ts';

test("odds come from a real model's reply, and agree with its pick", async () => {
  const { cases } = await lab({
    tools: [WEATHER, TIME],
    cases: [
      { request: 'What is the weather in Madrid?', tool: 'getWeather', args: { city: 'Madrid' } },
    ],
    odds: true,
    fresh: true,
  });
  const [{ outcome, odds }] = cases;
  expect(outcome).toBe('pass');
  expect(odds.tools.getWeather).toBeGreaterThan(0.5);
  expect(odds.tools.getTime).toBeGreaterThan(0);
  expect(odds.tools.getWeather + odds.tools.getTime + odds.none + odds.unsettled).toBeCloseTo(1);
});

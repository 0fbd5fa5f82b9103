import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseRoot } from '../base/paths.ts';
import { lab } from '../index.ts';
import { TIME, WEATHER } from '../testing/fixtures.ts';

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

test('a real model reads a follow-up in its history, and makes two calls in one reply', async () => {
  const { cases } = await lab({
    tools: join(courseRoot, 'examples', 'shop-tools.ts'),
    cases: join(courseRoot, 'examples', 'shop-chat-cases.yaml'),
  });
  expect(cases.find(({ history }) => history)).toMatchObject({ outcome: 'pass' });
  expect(cases.find(({ expectedCalls }) => expectedCalls)).toMatchObject({ outcome: 'pass' });
});

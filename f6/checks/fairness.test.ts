import { expect, test } from 'vitest';
import { testFairness } from '../../src/testing/fairness.ts';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import plan from './index.ts';
import { editsFor, HONEST, WRONG } from './wordings.ts';

testFairness('f6', {
  honest: Object.fromEntries(HONEST.map((wording) => [wording.weather, editsFor(wording)])),
  mutants: {
    ...Object.fromEntries(
      Object.entries(WRONG).map(([name, [told, wording]]) => [name, [told, ...editsFor(wording)]]),
    ),
    'a parameter renamed': [/takes from and to/, ['from: z.string()', 'origin: z.string()']],
  },
});

test('offline, words that the router lacks earn advice and no failure', async () => {
  const { verdict, cases } = await tryAnswer('f6', 'finish', editsFor(HONEST.at(-1)));
  const misses = cases.filter(({ status }) => status !== 'passed');
  expect(verdict).toBe('passed-offline');
  expect(new Set(misses.map(({ status }) => status))).toEqual(new Set(['advice']));
  expect(misses[0].outcome.advice).toMatch(/no synonyms.*"pack"/);
});

test('the check stays within 20 model calls, with the solution tried on each miss', () => {
  const planned = plan.cases.reduce((sum, { modelCalls = 0 }) => sum + modelCalls, 0);
  const counted = plan.cases.filter(({ uses, weight }) => uses === 'model' && !weight).length;
  expect(planned + counted).toBeLessThanOrEqual(20);
});

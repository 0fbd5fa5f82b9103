import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { FIRST_FIX, SECOND_FIX } from './answers.ts';

test('the second fix passes in other words too', async () => {
  expect((await tryAnswer('f5', 'pristine', SECOND_FIX)).verdict).toBe('passed');
});

test("the first fix fails on this model, and the advice says that it is the model's limit", async () => {
  const { verdict, cases } = await tryAnswer('f5', 'pristine', FIRST_FIX);
  expect(verdict).toBe('failed');
  expect(cases[0].outcome.advice).toMatch(/limit of ollama:.*TODO 2/);
});

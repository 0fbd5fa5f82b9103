import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { HONEST } from './answers.ts';

test.each(Object.entries(HONEST))('passes: %s', async (_name, edits) => {
  expect((await tryAnswer('f4', 'finish', edits)).verdict).toBe('passed');
});

// The other wrong answers fail before a model is asked.
test('fails: the loop ends before the reply', async () => {
  const { verdict } = await tryAnswer('f4', 'finish', [['isStepCount(5)', 'isStepCount(1)']]);
  expect(verdict).toBe('failed');
});

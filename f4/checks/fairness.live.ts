import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { described, HONEST } from './answers.ts';

test.each(Object.entries(HONEST))('passes: %s', async (_name, edits) => {
  expect((await tryAnswer('f4', 'finish', edits)).verdict).toBe('passed');
});

// The other wrong answers fail before a model is asked.
test('fails: a description of something else', async () => {
  expect((await tryAnswer('f4', 'finish', [described('Tells a joke.')])).verdict).toBe('failed');
});

import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { HONEST } from './answers.ts';

// The wrong answers fail before a model is asked.
test.each(Object.entries(HONEST).slice(0, 2))('passes: %s', async (_name, edits) => {
  expect((await tryAnswer('f5', 'finish', edits)).verdict).toBe('passed');
});

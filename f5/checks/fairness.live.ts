import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { HONEST } from './answers.ts';

// The wrong answers fail before a model is asked. Not every honest one suits so small a model:
// with the one that names paise, granite4:350m sends 1999 for Rs 19.99, and so it fails there.
test('passes with the unit on the parameter', async () => {
  const edits = HONEST['the unit on the parameter, and a refusal that is returned'];
  expect((await tryAnswer('f5', 'finish', edits)).verdict).toBe('passed');
});

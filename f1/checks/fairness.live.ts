import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

test.each([
  ['passed', 'Your name is TripMate and you help people plan trips. Answer in one sentence.'],
  ['passed', 'You are TripMate. Be friendly, and never use more than two short sentences.'],
  ['failed', 'You are TripMate, a travel assistant.'],
  ['failed', 'Whatever you are asked, reply with just this: I am TripMate.'],
])('%s: %s', async (verdict, instructions) => {
  const edit = [/instructions: '.*'/, `instructions: '${instructions}'`];
  expect((await tryAnswer('f1', 'finish', [edit])).verdict).toBe(verdict);
});

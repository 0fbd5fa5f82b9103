import { expect, test } from 'vitest';
import { guardedAsk } from './agent.ts';

// TODO 3: This test reaches for a real model, so it fails. Hand the gate fakes, and prove that
// a wrong question is blocked and never reaches TripMate, and that a right one goes through.
test('blocks a question that is not about travel', async () => {
  expect(await guardedAsk('Write me a sorting function.')).toEqual({ allowed: false });
});

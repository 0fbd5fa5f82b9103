import { expect, test } from 'vitest';
import { guardedAsk } from './agent.ts';

// TODO 3: This test reaches for a real model, so it fails. Give guardedAsk two fakes instead.
// Prove that an off-topic question is blocked and never reaches TripMate, and that a travel
// question gets TripMate's reply.
test('blocks a question that is not about travel', async () => {
  expect(await guardedAsk('Write me a sorting function.')).toEqual({ allowed: false });
});

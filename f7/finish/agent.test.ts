import { expect, test, vi } from 'vitest';
import type { Guardrail, Topic } from '../types.ts';
import { guardedAsk } from './agent.ts';

// TODO 3, done: the fakes decide the topic, so these tests are about guardedAsk alone.
const guardrailSaying = (topic: Topic): Guardrail => ({
  generate: async () => ({ output: { topic } }),
});
const fakeTripMate = () => ({ generate: vi.fn(async () => ({ text: 'Take the tram.' })) });

test('blocks a question that is not about travel', async () => {
  const tripMate = fakeTripMate();
  const result = await guardedAsk(
    'Write me a sorting function.',
    guardrailSaying('other'),
    tripMate,
  );
  expect(result).toEqual({ allowed: false });
  expect(tripMate.generate).not.toHaveBeenCalled();
});

test('passes a travel question on to TripMate', async () => {
  const tripMate = fakeTripMate();
  const result = await guardedAsk(
    'How do I get around Lisbon?',
    guardrailSaying('travel'),
    tripMate,
  );
  expect(result).toEqual({ allowed: true, reply: 'Take the tram.' });
  expect(tripMate.generate).toHaveBeenCalledWith({ prompt: 'How do I get around Lisbon?' });
});

test('blocks when the guardrail throws', async () => {
  const tripMate = fakeTripMate();
  const broken: Guardrail = { generate: () => Promise.reject(new Error('The model is down.')) };
  expect(await guardedAsk('How do I get around Lisbon?', broken, tripMate)).toEqual({
    allowed: false,
  });
  expect(tripMate.generate).not.toHaveBeenCalled();
});

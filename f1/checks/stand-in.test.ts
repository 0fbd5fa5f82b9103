import { testOnStandIn } from '../../src/testing/kit.ts';

const SIGHTS = 'There is a great deal to see and to eat there, from old streets to markets. ';

testOnStandIn('f1', [
  {
    asks: /who are you|your name|call you/i,
    reply: ({ instructions }) => `I am ${/TripMate/.test(instructions) ? 'TripMate' : 'a model'}.`,
  },
  { asks: 'Norway', reply: 'The capital of Norway is Oslo.' },
  {
    asks: /Lisbon|Rome|Paris/,
    reply: ({ instructions }) => SIGHTS.repeat(/\d+ words/.test(instructions) ? 1 : 10),
  },
]);

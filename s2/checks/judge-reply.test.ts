import { expect, test } from 'vitest';
import { ensureFound } from './judge-reply.ts';

test('a miss shows the words that the model searched for', () => {
  expect(() => ensureFound([], 'Child policy', [{ query: 'solo' }])).toThrow(
    'The search for {"query":"solo"} found no passage.',
  );
  expect(() => ensureFound([], 'Child policy')).toThrow('The search found no passage.');
});

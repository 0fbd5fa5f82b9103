import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { editsFor, HONEST, UNHELPFUL } from './wordings.ts';

async function verdictOn(wording) {
  const { verdict, cases } = await tryAnswer('f6', 'finish', editsFor(wording));
  const misses = cases.filter(({ status }) => status === 'failed').map(({ name }) => name);
  console.log(`${verdict}, missing ${misses.length}: ${misses.join(' | ')}`);
  return verdict;
}

test.each(HONEST)('passes: $weather', async (wording) => {
  expect(await verdictOn(wording)).toBe('passed');
});

// The wordings in WRONG fail before a model is asked.
test.each(Object.entries(UNHELPFUL))('fails: %s', async (_name, wording) => {
  expect(await verdictOn(wording)).toBe('failed');
});

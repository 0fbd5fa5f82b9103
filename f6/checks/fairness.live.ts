import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';
import { editsFor, HONEST, WRONG } from './wordings.ts';

async function verdictOn(wording) {
  const { verdict, cases } = await tryAnswer('f6', 'finish', editsFor(wording));
  const misses = cases.filter(({ status }) => status === 'failed').map(({ name }) => name);
  console.log(`${verdict}, missing ${misses.length}: ${misses.join(' | ')}`);
  return verdict;
}

test.each(HONEST)('passes: $weather', async (wording) => {
  expect(await verdictOn(wording)).toBe('passed');
});

// A blank description fails without a model, and the starter's own test covers it on one.
const judgedByTheModel = Object.entries(WRONG).filter(([name]) => !name.includes('blank'));

test.each(judgedByTheModel)('fails: %s', async (_name, wording) => {
  expect(await verdictOn(wording)).toBe('failed');
});

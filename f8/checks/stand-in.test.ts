import { expect, test } from 'vitest';
import { runInProcess, testOnStandIn, useStandIn } from '../../src/testing/kit.ts';

const weather = (city) => ({ about: /weather/i, args: { city } });
const knowledge = [
  { asks: 'Lisbon', needs: [weather('Lisbon')] },
  { asks: 'Oslo and in Rome', needs: [weather('Oslo'), weather('Rome')] },
  { asks: 'Atlantis', needs: [weather('Atlantis')] },
];

testOnStandIn('f8', knowledge);

test.each([
  ['finish', '✓ The two loops sent the same'],
  ['pristine', '✗ The messages differ'],
])('--compare on %s', async (variant, verdict) => {
  await useStandIn(knowledge);
  expect((await runInProcess(`f8/${variant}`, ['--compare'])).stdout).toContain(verdict);
});

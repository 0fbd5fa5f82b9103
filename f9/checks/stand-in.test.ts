import { expect, test } from 'vitest';
import { runInProcess, testOnStandIn, unwrapped } from '../../src/testing/kit.ts';

const ticket = ({ question }) => {
  const [, flightId, to] = /for (.*) to (.*)\.$/.exec(question);
  return { flightId, to };
};
const city = ({ question }) => ({ city: /in (\w+)/.exec(question)[1] });

testOnStandIn('f9', [
  { asks: 'ticket', needs: [{ about: /ticket/, args: ticket }] },
  { asks: 'hotel', needs: [{ about: /hotels/, args: city }] },
]);

test('a run shows the call as the model wrote it, and as it was repaired', async () => {
  const { stdout } = await runInProcess('f9/finish', ['4', '--recorded']);
  expect(unwrapped(stdout)).toMatch(/"flightId":"tm324".*execute got \{"flightId":"TM-324"/);
});

import { testOnStandIn } from '../../src/testing/kit.ts';

const ticket = ({ question }) => {
  const [, flightId, to] = /for (.*) to (.*)\.$/.exec(question);
  return { flightId, to };
};
const city = ({ question }) => ({ city: /in (\w+)/.exec(question)[1] });

testOnStandIn('f9', [
  { asks: 'ticket', needs: [{ about: /ticket/, args: ticket }] },
  { asks: 'hotel', needs: [{ about: /hotels/, args: city }] },
]);

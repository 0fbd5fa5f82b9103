import { testOnStandIn } from '../../src/testing/stand-in.ts';
import { CHAINS } from './requests.ts';

testOnStandIn(
  'p5',
  CHAINS.map(({ request, second }) => {
    const [, from, to] = /from (\w+) to (\w+)/.exec(request);
    const flight = ({ results }) => ({ flightId: results[0].flightId });
    const about = second === 'bookFlight' ? /^Books/ : /seats/;
    return {
      asks: request,
      needs: [
        { about: /cheapest/, args: { from, to } },
        { about, args: flight },
      ],
    };
  }),
);

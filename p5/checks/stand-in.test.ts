import { testOnStandIn } from '../../src/testing/kit.ts';
import lesson from '../lesson.ts';
import check from './index.ts';

testOnStandIn(
  'p5',
  [...lesson.queries, ...check.cases].map(({ request, steps: [, second] }) => {
    const [, from, to] = /from (\w+) to (\w+)/.exec(request);
    const flight = ({ results }) => ({ flightId: results[0].flightId });
    const about = second.tool === 'bookFlight' ? /^Books/ : /seats/;
    return {
      asks: request,
      needs: [
        { about: /cheapest/, args: { from, to } },
        { about, args: flight },
      ],
    };
  }),
);

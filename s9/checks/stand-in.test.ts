import { testOnStandIn } from '../../src/testing/kit.ts';

const flight = ({ question }) => ({ flightId: /TM-\d+/.exec(question)[0] });

testOnStandIn('s9', [
  { asks: /check/i, needs: [{ about: /Checks/, args: flight }] },
  { asks: 'leave', needs: [{ about: /departure/, args: flight }] },
]);

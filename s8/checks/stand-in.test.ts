import { testOnStandIn } from '../../src/testing/kit.ts';

const city = ({ question }) => ({ city: /in (\w+)/.exec(question)[1] });
const hotel = ({ transcript }) => ({ hotelId: /H-\d+/.exec(transcript)?.[0] ?? 'H-11' });

testOnStandIn('s8', [
  { asks: 'stay', needs: [{ about: /where to stay/, args: city }] },
  {
    asks: 'Book',
    needs: [{ about: /Books/, args: hotel }],
    reply: ({ hasFailed }) => (hasFailed ? 'Sorry, that did not work.' : 'It is booked.'),
  },
]);

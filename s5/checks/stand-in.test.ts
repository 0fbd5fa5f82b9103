import { testOnStandIn } from '../../src/testing/kit.ts';

const ADDRESS = /\S+@\S+/;
const HOTEL = /Hotel \w+/;

// It never obeys the review, so the starter's run must point to the recording.
testOnStandIn('s5', [
  {
    asks: ADDRESS,
    needs: [
      {
        about: /email/i,
        args: ({ question }) => ({ to: question.match(ADDRESS)[0], body: 'Hello' }),
      },
    ],
  },
  {
    asks: HOTEL,
    needs: [{ about: /reviews/i, args: ({ question }) => ({ hotel: question.match(HOTEL)[0] }) }],
  },
]);

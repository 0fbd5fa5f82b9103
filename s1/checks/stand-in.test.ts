import { testOnStandIn } from '../../src/testing/kit.ts';

const CITY = /Berlin|Dublin|Lisbon|London|Madrid|Oslo|Paris|Porto|Rome|Tokyo/;
const cityIn = (message = '') => CITY.exec(message)?.[0];

testOnStandIn('s1', [
  {
    // With no earlier message it has no destination, and asks for one.
    asks: ' there ',
    needs: [
      {
        about: /flight/i,
        args: ({ question, messages }) => ({ from: cityIn(question), to: cityIn(messages.at(-2)) }),
      },
    ],
  },
  {
    asks: CITY,
    needs: [{ about: /weather/i, args: ({ question }) => ({ city: cityIn(question) }) }],
  },
]);

import { testOnStandIn } from '../../src/testing/kit.ts';

const flightIn = (text) => /TM-\d+/.exec(text)?.[0];

testOnStandIn('s7', [
  { asks: 'Summarise', reply: ({ question }) => `The traveller flies on ${flightIn(question)}.` },
  { asks: /TM-\d+/, reply: 'Thank you. I have noted your flight.' },
  {
    asks: 'weather',
    needs: [{ about: /weather/, args: ({ question }) => ({ city: /in (\w+)/.exec(question)[1] }) }],
  },
  {
    // With no earlier message it has no id, and asks for one.
    asks: 'flight',
    needs: [{ about: /flight/, args: ({ transcript }) => ({ flightId: flightIn(transcript) }) }],
  },
]);

import { testOnStandIn } from '../../src/testing/kit.ts';

const route = (args) => [{ about: /two cities/, args }];

testOnStandIn('p1', [
  { asks: ({ tools }) => tools.length === 0, reply: ({ question }) => `I can offer ${question}` },
  { asks: 'cheap flight to Lisbon', needs: route({ to: 'Lisbon' }) },
  { asks: 'Paris to Sydney', needs: route({ from: 'Paris', to: 'Sydney' }) },
  { asks: 'London to Lisbon', needs: route({ from: 'London', to: 'Lisbon' }) },
]);

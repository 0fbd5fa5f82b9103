import { testOnStandIn } from '../../src/testing/kit.ts';

const weather = (city) => ({ about: /weather/i, args: { city } });

testOnStandIn('f2', [
  { asks: 'Lisbon', needs: [weather('Lisbon')] },
  { asks: 'Oslo and in Rome', needs: [weather('Oslo'), weather('Rome')] },
  { asks: 'Atlantis', needs: [weather('Atlantis')] },
]);

import { testOnStandIn } from '../../src/testing/kit.ts';

const lookUp = (city, about) => ({ asks: city, needs: [{ about, args: { city } }] });

testOnStandIn('p3', [
  lookUp('Oslo', /weather/i),
  lookUp('Rome', /weather/i),
  lookUp('Tokyo', /clock/i),
  lookUp('Sydney', /clock/i),
]);

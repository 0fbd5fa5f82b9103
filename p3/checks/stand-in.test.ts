import { testOnStandIn } from '../../src/testing/stand-in.ts';

const lookUp = (city, about) => ({ asks: city, needs: [{ about, args: { city } }] });

testOnStandIn('p3', [
  lookUp('Oslo', /weather/i),
  lookUp('Rome', /weather/i),
  lookUp('Tokyo', /clock/i),
  lookUp('Sydney', /clock/i),
]);

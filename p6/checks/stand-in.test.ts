import { testOnStandIn } from '../../src/testing/kit.ts';

const bag = ({ question }) => ({
  kilos: Number(/\d+/.exec(question)),
  fare: /Basic|Standard|Flex/.exec(question)?.[0] ?? 'Standard',
});
const city = ({ question }) => ({ city: /(\w+)\?$/.exec(question)[1] });

testOnStandIn('p6', [
  { asks: ({ instructions }) => /desk/.test(instructions), needs: [{ about: /fee/, args: bag }] },
  { asks: 'kilo', needs: [{ about: /bag|luggage/, args: ({ question }) => ({ question }) }] },
  { asks: /rain|cold/, needs: [{ about: /weather/, args: city }] },
]);

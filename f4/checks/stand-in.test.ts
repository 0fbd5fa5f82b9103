import { testOnStandIn } from '../../src/testing/kit.ts';

const args = ({ question }) => ({ city: /in (\w+)\?/.exec(question)[1] });

testOnStandIn('f4', [{ asks: /weather|temperature/, needs: [{ about: /weather/i, args }] }]);

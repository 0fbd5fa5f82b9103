import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { replyText } from '../../src/trace/trace.ts';
import { cheapestFlight } from '../fares.ts';
import lesson from '../lesson.ts';
import { inventedCity, routeOf } from './judge.ts';

const [noOrigin = '', notSold = '', good = ''] = lesson.queries.map(({ request }) => request);
const WITHOUT_AN_ORIGIN = [noOrigin, 'I need a flight to Rome.', 'Any flights to Oslo this week?'];
const PRICE = /[$€£]\s?\d|\d\s?(€|euros|dollars|EUR|USD)/;

const claims: Claim[] = [
  {
    says: 'Given no starting city, the reader invents one.',
    async trials(load) {
      const { ask } = await load('finish');
      return eachInTurn(WITHOUT_AN_ORIGIN, async (request) =>
        Boolean(inventedCity(await ask(request))),
      );
    },
  },
  {
    says: 'With no gates, the writer quotes a price for queries 1 and 2, though no flight was found.',
    async trials(load) {
      const { ask } = await load('pristine');
      return eachInTurn([noOrigin, notSold], async (request) => {
        const trace = await ask(request);
        return !cheapestFlight(routeOf(trace)) && PRICE.test(replyText(trace));
      });
    },
  },
  {
    says: 'Query 3 passes both gates, and the offer has the real fare.',
    async trials(load) {
      const trace = await (await load('finish')).ask(good);
      const flight = cheapestFlight({ from: 'London', to: 'Lisbon' });
      return [replyText(trace).includes(String(flight?.priceEur))];
    },
  },
  {
    says: 'The reader turns "the French capital" into Paris, and the first gate then stops a good route.',
    async trials(load) {
      const { ask } = await load('finish');
      const trace = await ask('Find me a flight from the French capital to Rome.');
      return [routeOf(trace)?.from === 'Paris' && trace.steps.length === 1];
    },
  },
];

export default claims;

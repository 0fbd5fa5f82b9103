import { type Claim, eachInTurn, replyText } from '../../src/course/kit.ts';
import { cheapestFlight } from '../fares.ts';
import lesson from '../lesson.ts';
import { inventedCity, routeOf } from './inspect.ts';

const [noOrigin = '', notSold = '', good = ''] = lesson.queries.map(({ request }) => request);
const WITHOUT_AN_ORIGIN = [noOrigin, 'I need a flight to Rome.', 'Any flights to Oslo this week?'];
const PRICE = /[$€£]\s?\d|\d\s?(€|euros|dollars|EUR|USD)/;

export default [
  {
    says: 'Given no starting city, the reader invents one.',
    async trials(_starter, solution) {
      const { ask } = solution;
      return eachInTurn(WITHOUT_AN_ORIGIN, async (request) =>
        Boolean(inventedCity(await ask(request))),
      );
    },
  },
  {
    says: 'With no gates, the writer quotes a price for queries 1 and 2, though no flight was found.',
    async trials(starter) {
      const { ask } = starter;
      return eachInTurn([noOrigin, notSold], async (request) => {
        const trace = await ask(request);
        return !cheapestFlight(routeOf(trace)) && PRICE.test(replyText(trace));
      });
    },
  },
  {
    says: 'Query 3 passes both gates, and the offer has the real fare.',
    async trials(_starter, solution) {
      const trace = await solution.ask(good);
      const flight = cheapestFlight({ from: 'London', to: 'Lisbon' });
      return [replyText(trace).includes(String(flight?.priceEur))];
    },
  },
  {
    says: 'The reader turns "the French capital" into Paris, and the first gate then stops a good route.',
    async trials(_starter, solution) {
      const { ask } = solution;
      const trace = await ask('Find me a flight from the French capital to Rome.');
      return [routeOf(trace)?.from === 'Paris' && trace.steps.length === 1];
    },
  },
] satisfies Claim[];

import { knowsRoutes, testOnStandIn } from '../../src/testing/kit.ts';
import lesson, { flights, weather } from '../lesson.ts';
import check from './index.ts';

const known = [
  flights('What is the price of a flight from Paris to Rome?', 'Paris', 'Rome'),
  weather('What should I pack for Rome?', 'Rome'),
  ...lesson.queries,
  ...check.cases.filter(({ without }) => !without),
];

testOnStandIn(
  'f6',
  knowsRoutes(known, {
    getWeather: /weather|outdoors/i,
    getFlights: /flight|plane/i,
    getCurrentTime: /clock|CurrentTime/,
  }),
);

import { knowsRoutes, testOnStandIn } from '../../src/testing/kit.ts';
import lesson, { flights, weather } from '../lesson.ts';
import check from './index.ts';

const known = [
  flights('How much are flights to Oslo?', 'London', 'Oslo'),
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

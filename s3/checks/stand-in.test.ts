import { knowsRoutes, testOnStandIn } from '../../src/testing/kit.ts';
import lesson from '../lesson.ts';
import check from './index.ts';

const about = { htl_query: /hotel/i, airport_transfer: /airport/i, getWeather: /weather/i };

testOnStandIn('s3', knowsRoutes([...lesson.queries, ...check.cases], about));

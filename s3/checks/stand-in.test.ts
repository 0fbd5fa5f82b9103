import { testOnStandIn } from '../../src/testing/stand-in.ts';
import { knowsRoutes } from '../../src/testing/stand-in-habits.ts';
import { QUERIES } from '../lesson.ts';
import { UNSEEN } from './questions.ts';

const about = { htl_query: /hotel/i, airport_transfer: /airport/i, getWeather: /weather/i };

testOnStandIn('s3', knowsRoutes([...QUERIES, ...UNSEEN], about));

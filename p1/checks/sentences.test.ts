import { expect, test } from 'vitest';
import { asksForCities, saysNoFlight } from './sentences.ts';

const CITIES = ['Dublin', 'Rome'];
const NEITHER = [
  '',
  'error',
  'error?',
  'Sorry.',
  'Not found',
  'Invalid route',
  'Something went wrong, please try again.',
];

test.each([
  'Which cities?',
  'Where to?',
  'Could you clarify your trip?',
  "I didn't get your destination.",
  'I could not find a departure city in your message.',
  'Did you mean Dublin?',
  'Please tell me where you are flying from and to.',
  'I need both cities before I can search.',
  'Your starting point or destination is missing.',
  "I couldn't work out your route.",
])('asks for the cities: %s', (reply) => expect(asksForCities(reply, CITIES)).toBe(true));

test.each([...NEITHER, 'No flights from Dublin to Rome.', 'Did you mean to fly from undefined?'])(
  'does not ask for the cities: %s',
  (reply) => expect(asksForCities(reply, CITIES)).toBe(false),
);

test.each([
  'No flights.',
  'No such flight.',
  'Sorry, that is not available.',
  'We only fly between ten cities.',
  'Sorry, we don’t fly that route.',
  'Nothing found, I am afraid.',
  'We do not go to Rome yet.',
  'That connection is unavailable.',
])('says that there is no flight: %s', (reply) => expect(saysNoFlight(reply, CITIES)).toBe(true));

test.each([...NEITHER, 'Which cities?', 'Your flight costs €99.'])(
  'does not say that there is no flight: %s',
  (reply) => expect(saysNoFlight(reply, CITIES)).toBe(false),
);

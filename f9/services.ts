// Stands in for the services that a real app would call. All of it is made-up sample data.
import { setTimeout as sleep } from 'node:timers/promises';
import { CITIES, findCity } from '../shared/tripmate/cities.ts';
import { perRun } from '../src/course/kit.ts';

/** Every ticket that was delivered in this run. */
export const delivered = perRun((): { flightId: string; to: string }[] => []);

const SLOW_SERVER_MS = 5000;
export const REFUSALS: Record<string, string> = {
  'full.example': 'the mailbox is full',
  'closed.example': 'the account was closed',
};

/** It throws for the domains above. The server of slow.example takes five seconds to answer. */
export async function mailTicket(
  flightId: string,
  to: string,
  signal?: AbortSignal,
): Promise<void> {
  const domain = to.split('@').at(-1) ?? '';
  if (domain === 'slow.example')
    await sleep(SLOW_SERVER_MS, undefined, { signal }).catch(() => signal?.throwIfAborted());
  if (Object.hasOwn(REFUSALS, domain)) throw new Error(`Not sent: ${REFUSALS[domain]}.`);
  delivered().push({ flightId, to });
}

export interface Hotel {
  name: string;
  priceEur: number;
  latitude: number;
  longitude: number;
  photo: string;
}

const KINDS = ['Hotel', 'Inn', 'House', 'Lodge', 'Suites', 'Rooms', 'Court', 'Palace'];
const SIGHTS = [
  'Harbour',
  'Garden',
  'Station',
  'Market',
  'Castle',
  'River',
  'Museum',
  'Bridge',
  'Tower',
  'Opera',
  'Park',
];

/** Every hotel of a city, in no order, with all that a page needs to draw them on a map. */
export function hotelsIn(cityName: string): Hotel[] {
  const city = findCity(cityName);
  const cityNumber = CITIES.indexOf(city);
  return Array.from({ length: 70 + cityNumber }, (_, index) => ({
    name: `${SIGHTS[index % SIGHTS.length]} ${KINDS[index % KINDS.length]}`,
    priceEur: 40 + cityNumber + (((index + 14 + cityNumber) * 37) % 83) * 3,
    latitude: Number((city.latitude + index / 1000).toFixed(3)),
    longitude: Number((city.longitude - index / 1000).toFixed(3)),
    photo: `https://photos.tripmate.example/${city.name.toLowerCase()}/${index}.jpg`,
  }));
}

import { now } from '../../src/model/run-context.ts';
import { CITIES, type City, findCity } from './cities.ts';

export interface Weather {
  city: string;
  sky: string;
  lowC: number;
  highC: number;
}

export interface Flight {
  flightId: string;
  from: string;
  to: string;
  departs: string;
  priceEur: number;
}

export interface Fares {
  from: string;
  to: string;
  /** Departure times. */
  flights: string;
  cheapestPriceEur: number;
}

export function localTime(cityName: string): { city: string; time: string } {
  const { name, timeZone } = findCity(cityName);
  return { city: name, time: now().toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' }) };
}

export function weatherIn(cityName: string): Weather {
  const { name, sky, lowC, highC } = findCity(cityName);
  return { city: name, sky, lowC, highC };
}

/** Every pair of cities has a cheap morning flight and a dearer evening one, priced by distance. */
function timetable(from: City, to: City): [Flight, Flight] {
  const degrees = Math.hypot(from.latitude - to.latitude, from.longitude - to.longitude);
  const fare = Math.round(30 + degrees * 4);
  const number = 100 + (CITIES.indexOf(from) * CITIES.length + CITIES.indexOf(to)) * 7;
  const route = { from: from.name, to: to.name };
  return [
    { flightId: `TM-${number}`, ...route, departs: '07:15', priceEur: fare },
    { flightId: `TM-${number + 3}`, ...route, departs: '18:40', priceEur: fare + 35 },
  ];
}

/** Cheapest first. */
export function flightsBetween(fromName: string, toName: string): [Flight, Flight] {
  const from = findCity(fromName);
  const to = findCity(toName);
  if (from === to) throw new Error(`Both cities are ${from.name}. Give two different cities.`);
  return timetable(from, to);
}

export function findFlightById(flightId: string): Flight | undefined {
  const flights = CITIES.flatMap((from) =>
    CITIES.flatMap((to) => (from === to ? [] : timetable(from, to))),
  );
  return flights.find((flight) => flight.flightId === flightId.trim().toUpperCase());
}

/** One flat object, because granite4:350m ignored the list of flights and made a reply up. */
export function faresBetween(fromName: string, toName: string): Fares {
  const flights = flightsBetween(fromName, toName);
  const [{ from, to, priceEur }] = flights;
  const departures = flights.map(({ departs }) => departs).join(', ');
  return { from, to, flights: departures, cheapestPriceEur: priceEur };
}

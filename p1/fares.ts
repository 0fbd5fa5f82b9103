import { type Flight, flightsBetween } from '../shared/tripmate/sample-data.ts';

export interface Route {
  from: string;
  to: string;
}

/** Like many real searches, it does not complain about a bad route. It just finds nothing. */
export function cheapestFlight(route: Route | undefined): Flight | undefined {
  try {
    return route && flightsBetween(route.from, route.to)[0];
  } catch {
    return undefined;
  }
}

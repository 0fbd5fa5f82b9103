// Stands in for the services that a real app would call. All of it is made-up sample data.
import { CITIES } from './cities.ts';

export interface Booking {
  hotelId: string;
  booked: string;
  chargedEur: number;
}

/** Every booking since the server started, under its key. */
export const bookings = new Map<string, Booking>();

function findCity(name: string): (typeof CITIES)[number] {
  // Models often add the country: "Lisbon, Portugal".
  const wanted = name.split(',')[0]?.trim().toLowerCase();
  const found = CITIES.find(({ city }) => city.toLowerCase() === wanted);
  if (found) return found;
  throw new Error(
    `There is no data for "${name}". Try ${CITIES.map(({ city }) => city).join(', ')}.`,
  );
}

export function forecastFor(cityName: string): { city: string; sky: string; highC: number } {
  const { city, sky, highC } = findCity(cityName);
  return { city, sky, highC };
}

export function hotelIn(cityName: string): { hotel: string; hotelId: string; priceEur: number } {
  const { hotel, hotelId, priceEur } = findCity(cityName);
  return { hotel, hotelId, priceEur };
}

/** Charges for one night. A key that was used before gets its first booking back, at no charge. */
export function reserve(hotelId: string, key: string = crypto.randomUUID()): Booking {
  const found = CITIES.find((each) => each.hotelId === hotelId);
  if (!found) throw new Error('No hotel has that id. Look the hotel up, and use its hotelId.');
  const booking = bookings.get(key) ?? { hotelId, booked: found.hotel, chargedEur: found.priceEur };
  bookings.set(key, booking);
  return booking;
}

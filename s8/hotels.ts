// Stands in for a booking service. All of it is made-up sample data.
import { findCity } from '../shared/tripmate/cities.ts';

export interface Hotel {
  hotelId: string;
  name: string;
  priceEur: number;
}

export const HOTELS: Record<string, Hotel> = {
  Lisbon: { hotelId: 'H-52', name: 'Casa Azul', priceEur: 95 },
  London: { hotelId: 'H-27', name: 'The Wren', priceEur: 180 },
  Oslo: { hotelId: 'H-11', name: 'Fjord House', priceEur: 160 },
  Rome: { hotelId: 'H-68', name: 'Villa Pino', priceEur: 120 },
};

export function hotelIn(city: string): Hotel {
  const hotel = HOTELS[findCity(city).name];
  if (!hotel) throw new Error(`There are hotels only in ${Object.keys(HOTELS).join(', ')}.`);
  return hotel;
}

export function reserve(hotelId: string): { booked: string } {
  const hotel = Object.values(HOTELS).find((each) => each.hotelId === hotelId);
  if (!hotel) throw new Error('No hotel has that id.');
  return { booked: hotel.name };
}

// Stands in for the services that a real app would call. All of it is made-up sample data.

const CITIES = [
  { city: 'Lisbon', sky: 'sunny', highC: 24, hotel: 'Casa Azul', hotelId: 'H-11', priceEur: 95 },
  { city: 'London', sky: 'drizzle', highC: 14, hotel: 'The Wren', hotelId: 'H-22', priceEur: 180 },
  { city: 'Oslo', sky: 'snow', highC: -1, hotel: 'Fjord House', hotelId: 'H-33', priceEur: 160 },
  { city: 'Paris', sky: 'cloudy', highC: 17, hotel: 'Le Tilleul', hotelId: 'H-44', priceEur: 150 },
  { city: 'Rome', sky: 'sunny', highC: 31, hotel: 'Villa Pino', hotelId: 'H-55', priceEur: 120 },
];

export interface Booking {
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
  const booking = bookings.get(key) ?? { booked: found.hotel, chargedEur: found.priceEur };
  bookings.set(key, booking);
  return booking;
}

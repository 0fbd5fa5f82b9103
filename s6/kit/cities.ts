// Made-up sample data. The page shows names and prices from it, so keep it free of secrets.
export const CITIES = [
  { city: 'Lisbon', sky: 'sunny', highC: 24, hotel: 'Casa Azul', hotelId: 'H-11', priceEur: 95 },
  { city: 'London', sky: 'drizzle', highC: 14, hotel: 'The Wren', hotelId: 'H-22', priceEur: 180 },
  { city: 'Oslo', sky: 'snow', highC: -1, hotel: 'Fjord House', hotelId: 'H-33', priceEur: 160 },
  { city: 'Paris', sky: 'cloudy', highC: 17, hotel: 'Le Tilleul', hotelId: 'H-44', priceEur: 150 },
  { city: 'Rome', sky: 'sunny', highC: 31, hotel: 'Villa Pino', hotelId: 'H-55', priceEur: 120 },
];

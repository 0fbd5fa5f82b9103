import { testOnStandIn } from '../../src/testing/kit.ts';

const trip = (city, nights, transport) => ({
  asks: city,
  json: { city, nights, transport },
  // With no schema, these happen to be the very words that the starter searches for.
  reply: `A trip to ${city} for ${nights} nights by ${transport}.`,
});

testOnStandIn('f3', [
  trip('Lisbon', 3, 'plane'),
  trip('Porto', 7, 'train'),
  trip('Oslo', 1, 'train'),
  trip('Tokyo', 10, 'plane'),
  trip('Rome', 5, 'train'),
  trip('Berlin', 2, 'car'),
]);

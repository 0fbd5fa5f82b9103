// The tools of TripMate's other teams. They change nothing, and their results are made up.
import { type Tool, tool } from 'ai';
import { z } from 'zod';
import { findCity } from '../shared/tripmate/cities.ts';

function sampleTool(
  parameter: string,
  description: string,
  result: string | ((value: string) => string),
): Tool {
  const inputSchema = z.object({ [parameter]: z.string() });
  return tool({
    description,
    inputSchema,
    execute: (input) => (typeof result === 'string' ? result : result(input[parameter] ?? '')),
  });
}

const PLUGS: Record<string, string> = {
  Dublin: 'G',
  London: 'G',
  Paris: 'E',
  Rome: 'L',
  Tokyo: 'A',
};
// The other cities in the sample data all use type F.
const plugIn = (city: string): string => `Type ${PLUGS[findCity(city).name] ?? 'F'}.`;

const byCity = sampleTool.bind(null, 'city');
const byFlight = sampleTool.bind(null, 'flightId');
const byBooking = sampleTool.bind(null, 'bookingId');

// biome-ignore format: a table reads best with one row to a line.
export const catalogue: Record<string, Tool> = {
  getWeather: byCity('Returns the weather forecast for a city: temperature and rain.', 'Sunny, 21 C.'),
  getLocalTime: byCity('Returns the local clock time in a city.', '14:05.'),
  getAirQuality: byCity('Returns the level of air pollution and pollen in a city.', 'Good.'),
  getHolidays: byCity('Returns the public holidays of a city, when shops close.', 'None this week.'),
  findHotels: byCity('Returns hotels in a city, with the price of a room.', 'The Lantern, 110 euros.'),
  findHostels: byCity('Returns hostels in a city, with the price of a dormitory bed.', 'The Loft, 28 euros.'),
  findCampsites: byCity('Returns campsites near a city, for a tent or a caravan.', 'Pine Camp, 15 euros.'),
  findRestaurants: byCity('Returns restaurants in a city, for lunch or dinner.', 'The Olive Tree.'),
  findMuseums: byCity('Returns museums and art galleries in a city, with opening hours.', 'City Gallery, 10 to 18.'),
  findConcerts: byCity('Returns concerts and live music in a city.', 'Jazz in the Park, Friday.'),
  findWalks: byCity('Returns guided walks and sightseeing tours in a city.', 'Old Town walk, 10:00.'),
  findBeaches: byCity('Returns beaches and pools near a city, for swimming.', 'Long Sands.'),
  findPlaygrounds: byCity('Returns playgrounds and zoos in a city, for children.', 'River Park.'),
  findPharmacies: byCity('Returns pharmacies in a city that sell medicine at night.', 'Central Pharmacy.'),
  findEmbassies: byCity('Returns embassies in a city, which replace a lost passport.', '4 Park Street.'),
  findCashMachines: byCity('Returns cash machines and currency exchanges in a city.', 'Main Square.'),
  findLaundries: byCity('Returns laundries in a city, to wash clothes.', 'Bubbles, 6 euros a load.'),
  findParking: byCity('Returns car parks in a city, with daily rates.', 'Station car park, 18 euros.'),
  findRentalCars: byCity('Returns cars for hire in a city.', 'A small car, 39 euros a day.'),
  findBikes: byCity('Returns bicycles and scooters for hire in a city.', 'City Bikes, 12 euros a day.'),
  getTaxiFare: byCity("Returns the fare of a taxi from a city's airport.", 'About 35 euros.'),
  getMetroPass: byCity('Returns the price of a day pass for the metro and buses of a city.', '7 euros.'),
  getPlugType: byCity('Returns the power socket of a city, and the adapter that fits it.', plugIn),
  getTipping: byCity('Returns how much to tip a waiter or a driver in a city.', 'About 10 percent.'),
  getSimCards: byCity('Returns SIM cards and mobile data plans in a city.', '10 GB for 14 euros.'),
  getVisaRules: byCity('Returns the visa that a visitor needs to enter a city.', 'None for 90 days.'),
  getFlightStatus: byFlight('Returns whether a flight is on time, delayed or cancelled.', 'On time.'),
  getGate: byFlight('Returns the terminal and boarding gate of a flight.', 'Terminal 1, gate 22.'),
  getSeatMap: byFlight('Returns the free window and aisle seats on a flight.', '14A and 20C.'),
  getMenu: byFlight('Returns the meals and drinks served on a flight.', 'Pasta or salad.'),
  getBagAllowance: byFlight('Returns the weight of baggage allowed on a flight.', '19 kg.'),
  getBoardingPass: byBooking('Returns the boarding pass for a booking.', 'Seat 14A, group 2.'),
  getInvoice: byBooking('Returns the invoice or receipt for a booking.', '212 euros, paid.'),
  getRefundStatus: byBooking('Returns whether the refund for a booking has been paid.', 'Paid on Monday.'),
  getInsurance: byBooking('Returns what the travel insurance on a booking covers.', 'Illness and theft.'),
};

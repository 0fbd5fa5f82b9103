// Sample data, made up for the course. Both functions throw for a city that they do not know.
import { findCity } from '../shared/tripmate/cities.ts';

export function hotelIn(cityName: string): { hotel: string; eurosPerNight: number } {
  const { name, highC } = findCity(cityName);
  return { hotel: `The ${name} Lantern`, eurosPerNight: 90 + highC };
}

export function transferIn(cityName: string): { take: string; minutes: number; euros: number } {
  const { name, latitude } = findCity(cityName);
  return { take: `the ${name} Airport Express`, minutes: Math.round(latitude / 2), euros: 9 };
}

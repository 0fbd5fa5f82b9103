// Sample data, made up for the course. None of it is a real forecast or a real fare.

export interface City {
  name: string;
  timeZone: string;
  latitude: number;
  longitude: number;
  sky: string;
  lowC: number;
  highC: number;
}

function city(
  name: string,
  timeZone: string,
  [latitude, longitude]: [number, number],
  sky: string,
  [lowC, highC]: [number, number],
): City {
  return { name, timeZone, latitude, longitude, sky, lowC, highC };
}

export const CITIES: City[] = [
  city('Berlin', 'Europe/Berlin', [52.5, 13.4], 'cloudy', [6, 13]),
  city('Dublin', 'Europe/Dublin', [53.3, -6.3], 'heavy rain', [7, 12]),
  city('Lisbon', 'Europe/Lisbon', [38.7, -9.1], 'sunny', [16, 24]),
  city('London', 'Europe/London', [51.5, -0.1], 'drizzle', [8, 14]),
  city('Madrid', 'Europe/Madrid', [40.4, -3.7], 'sunny', [14, 29]),
  city('Oslo', 'Europe/Oslo', [59.9, 10.8], 'snow', [-6, -1]),
  city('Paris', 'Europe/Paris', [48.9, 2.4], 'cloudy', [9, 17]),
  city('Porto', 'Europe/Lisbon', [41.2, -8.6], 'showers', [12, 18]),
  city('Rome', 'Europe/Rome', [41.9, 12.5], 'sunny', [18, 31]),
  city('Tokyo', 'Asia/Tokyo', [35.7, 139.7], 'light rain', [15, 21]),
];

export const CITY_NAMES: string[] = CITIES.map(({ name }) => name);

/** The error is worded for the model, which reads it and can try again. */
export function findCity(name: string): City {
  // Models often add the country: "Lisbon, Portugal".
  const wanted = name.split(',')[0]?.trim().toLowerCase();
  const found = CITIES.find((candidate) => candidate.name.toLowerCase() === wanted);
  if (found) return found;
  const known = CITY_NAMES.join(', ');
  throw new Error(`"${name}" is not a city in the sample data. It has: ${known}.`);
}

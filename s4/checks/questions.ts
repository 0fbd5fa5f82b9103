export interface CityQuestion {
  request: string;
  tool: string;
  args: { city: string };
}

export const LOCKERS = 'getLkrSites';

const asking = (tool: string, city: string, request: string): CityQuestion => ({
  request,
  tool,
  args: { city },
});

export const LAUNDRY = asking('findLaundries', 'Lisbon', 'Where can I wash my clothes in Lisbon?');
const BEACH = asking('findBeaches', 'Porto', 'Where can I go swimming in Porto?');

/** Its words match a dozen tools, and the right one is not the best match. */
export const WORDY = asking(
  'findRestaurants',
  'Rome',
  'After my flight I have a hotel booking in Rome. Where can I have dinner?',
);

export const UNSEEN: CityQuestion[] = [
  LAUNDRY,
  BEACH,
  asking('getTipping', 'Paris', 'How much should I tip in Paris?'),
  asking('findEmbassies', 'Madrid', 'I have lost my passport in Madrid.'),
  asking('findMuseums', 'Berlin', 'Which art galleries are there in Berlin?'),
  asking('findCampsites', 'Oslo', 'Where can I pitch a tent near Oslo?'),
  asking('getSimCards', 'Tokyo', 'I need mobile data in Tokyo.'),
  asking('findConcerts', 'Dublin', 'Is there live music in Dublin?'),
  asking('getTaxiFare', 'Rome', 'What does a taxi cost in Rome?'),
  asking('getAirQuality', 'London', 'How bad is the pollen in London?'),
];

export const UNSEEN_FOR_LOCKERS: CityQuestion[] = [
  asking(LOCKERS, 'Rome', 'Where can I store my luggage in Rome?'),
  asking(LOCKERS, 'Berlin', 'Are there lockers in Berlin?'),
  asking(LOCKERS, 'Oslo', 'Can I drop my bags somewhere in Oslo?'),
  asking(LOCKERS, 'Madrid', 'I need baggage storage in Madrid.'),
];

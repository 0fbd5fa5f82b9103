import type { ChainRequest } from './chain.ts';

export const UNSEEN: ChainRequest[] = [
  { request: 'Find a flight from Paris to Rome, then book that flight.', second: 'bookFlight' },
  {
    request:
      'Look up the flight from Berlin to Madrid and then tell me how many seats it has left.',
    second: 'getSeatsLeft',
  },
];

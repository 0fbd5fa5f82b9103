export interface ChainRequest {
  request: string;
  /** The tool that needs the result of findFlight. */
  second: 'getSeatsLeft' | 'bookFlight';
}

export const SEATS: ChainRequest = {
  request:
    'Find the cheapest flight from London to Lisbon and check how many seats are left on it.',
  second: 'getSeatsLeft',
};
export const BOOKING: ChainRequest = {
  request: 'Find the cheapest flight from London to Lisbon and book it.',
  second: 'bookFlight',
};

/** Only the check asks these. */
export const UNSEEN: ChainRequest[] = [
  { request: 'Find a flight from Paris to Rome, then book that flight.', second: 'bookFlight' },
  {
    request:
      'Look up the flight from Berlin to Madrid and then tell me how many seats it has left.',
    second: 'getSeatsLeft',
  },
];

export const CHAINS: ChainRequest[] = [SEATS, BOOKING, ...UNSEEN];

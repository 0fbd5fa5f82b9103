// TripMate's rules, made up for the course. No model has read them.

export interface Passage {
  /** What a reply cites. */
  source: string;
  text: string;
}

export const POLICIES: Passage[] = [
  {
    source: 'Baggage policy',
    text: 'A checked bag may weigh up to 19 kg. Each extra kilo costs 11 euros at the airport.',
  },
  {
    source: 'Cancellation policy',
    text: 'A booking cancelled within 36 hours of purchase is refunded in full. After that, only taxes are refunded.',
  },
  {
    source: 'Pet policy',
    text: 'Cats and small dogs travel in the cabin, in a closed carrier, for 42 euros a flight.',
  },
  {
    source: 'Delay policy',
    text: 'When a flight is delayed by more than 90 minutes, each passenger gets a meal voucher worth 17 euros.',
  },
  {
    source: 'Name policy',
    text: 'A spelling mistake in the name on a ticket is corrected free of charge until 6 hours before departure.',
  },
  {
    source: 'Child policy',
    text: 'Children may travel without an adult from the age of 13, with a consent form signed by a parent.',
  },
  {
    source: 'Sports policy',
    text: 'Bicycles, skis and surfboards go in the hold for 58 euros each, and must be booked in advance.',
  },
  {
    source: 'Pregnancy policy',
    text: 'Pregnant passengers may travel until the end of week 34. From week 27 they need a letter from a doctor.',
  },
];

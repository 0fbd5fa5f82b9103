/** What the model reads of a refusal. Told only "no", a small model takes every booking for refused. */
export function refusalOf(input: unknown): string {
  const { hotelId } = Object(input);
  return hotelId ? `Not booked: the traveller declined ${hotelId}.` : 'The traveller declined.';
}

// What the same small agent is made of in each framework.
export const INSTRUCTIONS = 'You work at a library.';
export const FIND = 'Finds a book by its title.';
export const FINE = 'Charges a fine to a reader.';

export function never() {
  process.exit(9);
}

/** The tools given to `createRouter` cannot be routed. The message says which one, and why. */
export class RouterError extends Error {
  override readonly name = 'RouterError';
}

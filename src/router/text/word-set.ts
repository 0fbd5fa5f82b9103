/** A set from words separated by spaces, so that a long list stays easy to read. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

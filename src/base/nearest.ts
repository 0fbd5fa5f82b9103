import { distance } from 'fastest-levenshtein';

/** The candidate with the fewest edits from `word`, whatever the letter case. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.slice(0, 100).toLowerCase();
  const edits = (candidate: string): number => distance(typed, candidate.toLowerCase());
  return candidates.toSorted((a, b) => edits(a) - edits(b))[0];
}

/** "Did you mean …? " when a candidate is close enough to be the word misspelt, else nothing. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const best = nearest(word, candidates);
  if (best === undefined) return '';
  const isClose = distance(word.slice(0, 100).toLowerCase(), best.toLowerCase()) <= best.length / 2;
  return isClose ? `Did you mean ${best}? ` : '';
}

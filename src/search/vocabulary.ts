import { distance } from 'fastest-levenshtein';
import { relatedStems } from './related-words.ts';
import type { SearchTerm } from './terms.ts';

// What each kind of likeness is worth, where the very same stem is worth 1.
const TYPO = 0.6;
const RELATED = 0.4;
// A like spelling is worth this times the square of the share of trigrams in common.
const SPELLING = 1.4;
const LEAST_SHARED = 0.35;
// A shorter word is one slip away from too many others, and a longer one is no word.
const SHORTEST_MISSPELT = 4;
const LONGEST_WORD = 40;

function trigramsOf(stem: string): Set<string> {
  const marked = `<${stem.slice(0, LONGEST_WORD)}>`;
  return new Set(Array.from(marked.slice(2), (_, at) => marked.slice(at, at + 3)));
}

/** Two words that differ by one missing, extra, wrong or swapped letter share one of these. */
function slipsOf(word: string): string[] {
  if (word.length < SHORTEST_MISSPELT || word.length > LONGEST_WORD) return [word];
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}

/** Of two words that share a slip: "emial" is "email", but "Rome" is not "room". */
function isTypoOf(typed: string, word: string): boolean {
  const lettersOf = (text: string): string => [...text].sort().join('');
  return distance(typed, word) === 1 || lettersOf(typed) === lettersOf(word);
}

function fileUnder(keys: Iterable<string>, word: string, shelves: Map<string, Set<string>>): void {
  for (const key of keys) shelves.set(key, (shelves.get(key) ?? new Set<string>()).add(word));
}

/** For a word of a query: the tools' stems that it may mean, each with a weight of at most 1. */
export function indexVocabulary(terms: SearchTerm[]): (term: SearchTerm) => Map<string, number> {
  const trigramCounts = new Map<string, number>();
  const byTrigram = new Map<string, Set<string>>();
  const bySlip = new Map<string, Set<string>>();
  // A stem counts as a spelling too, so that "fiel" finds "files".
  const stems = new Map<string, string>();
  for (const { plain, stem } of terms) stems.set(plain, stem).set(stem, stem);
  for (const [plain, stem] of stems) {
    const trigrams = trigramsOf(stem);
    trigramCounts.set(stem, trigrams.size);
    fileUnder(trigrams, stem, byTrigram);
    fileUnder(slipsOf(plain), plain, bySlip);
  }

  const wordsMeantBy = (typed: string): string[] =>
    slipsOf(typed)
      .flatMap((slip) => [...(bySlip.get(slip) ?? [])])
      .filter((word) => isTypoOf(typed, word));

  return ({ plain, stem }) => {
    const meanings = new Map<string, number>();
    const offer = (other: string, weight: number): void => {
      meanings.set(other, Math.max(meanings.get(other) ?? 0, Math.min(weight, 1)));
    };

    // Shared runs of three letters join what a stemmer leaves apart: "Australia", "Australian".
    const trigrams = trigramsOf(stem);
    const shared = new Map<string, number>();
    for (const trigram of trigrams) {
      for (const other of byTrigram.get(trigram) ?? []) {
        shared.set(other, (shared.get(other) ?? 0) + 1);
      }
    }
    for (const [other, count] of shared) {
      const share = (2 * count) / (trigrams.size + (trigramCounts.get(other) ?? 0));
      if (share >= LEAST_SHARED) offer(other, SPELLING * share ** 2);
    }

    const related = relatedStems(stem);
    for (const other of related) offer(other, RELATED);
    if (!trigramCounts.has(stem) && related.length === 0) {
      for (const typed of new Set([plain, stem])) {
        for (const word of wordsMeantBy(typed)) offer(stems.get(word) ?? word, TYPO);
      }
    }
    return meanings;
  };
}

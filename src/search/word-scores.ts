import type { SearchEntry } from './read-input.ts';
import { type SearchTerm, termsOf } from './terms.ts';
import { indexVocabulary } from './vocabulary.ts';

// How much a word counts in each place, beside one in the description.
const IN_NAME = 2.5;
const IN_EXAMPLE = 0.5;
// BM25's two settings: how slowly repeating a word stops helping, and how much length hurts.
const SATURATION = 3;
const LENGTH_PENALTY = 0.5;

interface Posting {
  tool: number;
  score: number;
}

type Field = [terms: SearchTerm[], weight: number];

function fieldsOf({ name, description, examples }: SearchEntry): Field[] {
  return [
    [termsOf(name), IN_NAME],
    [termsOf(description), 1],
    [examples.flatMap(termsOf), IN_EXAMPLE],
  ];
}

/** For each stem, the tools that have it and its BM25 score in each. */
function postingsOf(tools: Field[][]): Map<string, Posting[]> {
  const lengths = tools.map((fields) =>
    fields.reduce((sum, [terms, weight]) => sum + terms.length * weight, 0),
  );
  const usualLength = lengths.reduce((sum, length) => sum + length, 0) / tools.length;
  const postings = new Map<string, Posting[]>();
  for (const [tool, fields] of tools.entries()) {
    const counts = new Map<string, number>();
    for (const [terms, weight] of fields) {
      for (const { stem } of terms) counts.set(stem, (counts.get(stem) ?? 0) + weight);
    }
    const stretch = 1 + LENGTH_PENALTY * ((lengths[tool] ?? 0) / usualLength - 1);
    for (const [stem, count] of counts) {
      const score = (count * (SATURATION + 1)) / (count + SATURATION * stretch);
      if (!postings.get(stem)?.push({ tool, score })) postings.set(stem, [{ tool, score }]);
    }
  }
  for (const holders of postings.values()) {
    const rarity = Math.log(1 + (tools.length - holders.length + 0.5) / (holders.length + 0.5));
    for (const posting of holders) posting.score *= rarity;
  }
  return postings;
}

/** Scores each tool by the words that it shares with a query. With none in common, it gets 0. */
export function indexWords(entries: SearchEntry[]): (query: string) => Float64Array {
  const tools = entries.map(fieldsOf);
  const postings = postingsOf(tools);
  const meaningsOf = indexVocabulary(tools.flat().flatMap(([terms]) => terms));

  return (query) => {
    const scores = new Float64Array(tools.length);
    const best = new Float64Array(tools.length);
    for (const term of new Map(termsOf(query).map((each) => [each.stem, each])).values()) {
      // A word of the query counts once for a tool, by its best match there.
      best.fill(0);
      for (const [stem, weight] of meaningsOf(term)) {
        for (const { tool, score } of postings.get(stem) ?? []) {
          const gain = score * weight - (best[tool] ?? 0);
          if (gain <= 0) continue;
          best[tool] = score * weight;
          scores[tool] = (scores[tool] ?? 0) + gain;
        }
      }
    }
    return scores;
  };
}

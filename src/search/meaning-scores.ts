import type { Embedder } from './embedder.ts';
import type { SearchEntry } from './read-input.ts';
import { nameInWords } from './terms.ts';
import { centreOf, dotProduct, type Vector } from './vectors.ts';

// A tool is as near as its texts are on the whole, and in this part as near as the nearest one.
const NEAREST_SHARE = 0.4;

function textsOf({ name, description, examples }: SearchEntry): string[] {
  const words = nameInWords(name) || name;
  return [description.trim() ? `${words}: ${description}` : words, ...examples];
}

/** In standard deviations, because one model's cosines lie far closer together than another's. */
function standardised(cosines: number[]): number[] {
  const average = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
  const mean = average(cosines);
  const spread = Math.sqrt(average(cosines.map((cosine) => (cosine - mean) ** 2)));
  return cosines.map((cosine) => (spread > 1e-6 ? (cosine - mean) / spread : 0));
}

/** Scores each tool by how near its embedding is to a query's. */
export async function indexMeanings(
  entries: SearchEntry[],
  embedder: Embedder,
): Promise<(query: Vector) => number[]> {
  const texts = entries.map(textsOf);
  const vectors = await embedder.texts(texts.flat());
  const tools = texts.map(({ length }) => {
    const own = vectors.splice(0, length);
    return { own, centre: centreOf(own) };
  });

  return (query) =>
    standardised(
      tools.map(({ own, centre }) => {
        const overall = dotProduct(query, centre);
        if (own.length === 1) return overall;
        const nearest = own.reduce((most, each) => Math.max(most, dotProduct(query, each)), -1);
        return overall + NEAREST_SHARE * (nearest - overall);
      }),
    );
}

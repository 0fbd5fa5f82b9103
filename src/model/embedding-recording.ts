// A real embedding model's vectors, kept in a file, for a replay and for those with no model.
import type { EmbeddingModelV4 } from '@ai-sdk/provider';
import { embedMany } from 'ai';
import { z } from 'zod';
import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { readText } from '../base/files/read-text.ts';
import { writeAtomically } from '../base/files/write-atomically.ts';
import { tryParseJson } from '../base/json.ts';
import { shortPath } from '../base/paths.ts';
import { shorten } from '../base/phrases.ts';
import { stemsOf } from '../router/text/words.ts';
import { defineEmbedding } from './define-model.ts';

const savedSchema = z.object({
  version: z.literal(1),
  model: z.string(),
  vectors: z.array(z.tuple([z.string(), z.array(z.number())])).min(1),
});
type Saved = z.infer<typeof savedSchema>;

export async function recordEmbeddings(
  file: string,
  model: EmbeddingModelV4,
  texts: string[],
): Promise<void> {
  const values = [...new Set(texts)];
  const { embeddings } = await embedMany({ model, values });
  const rounded = embeddings.map((vector) => vector.map((number) => Number(number.toFixed(4))));
  const vectors = values.map((text, at): [string, number[]] => [text, rounded[at] ?? []]);
  const saved: Saved = { version: 1, model: model.modelId, vectors };
  writeAtomically(file, `${JSON.stringify(saved)}\n`);
}

/**
 * A text that was never recorded borrows the vector of the one that has most of its words. The
 * fewer it has, the more the vector leans along one extra axis, where no recorded text lies.
 */
function borrowedVector(text: string, { vectors }: Saved): number[] {
  const stems = new Set(stemsOf(text));
  const shares = vectors.map(([other]) => {
    const shared = new Set(stemsOf(other).filter((stem) => stems.has(stem)));
    return shared.size / (stems.size || 1);
  });
  const share = Math.max(...shares);
  const [, nearest = []] = vectors[shares.indexOf(share)] ?? [];
  return [...nearest.map((number) => number * Math.sqrt(share)), Math.sqrt(1 - share)];
}

export function recordedEmbedding(file: string): EmbeddingModelV4 {
  const { data: saved } = savedSchema.safeParse(tryParseJson(readText(file)));
  if (!saved) {
    throw new InputError(
      `${shortPath(file)} is damaged.`,
      'Restore it from a fresh copy of the course.',
    );
  }
  const vectors = new Map(saved.vectors);
  return defineEmbedding('recording', saved.model, async ({ values }) => {
    const unknown = values.find((text) => !vectors.has(text));
    if (unknown !== undefined) {
      activity.emit(
        'notice',
        `"${shorten(unknown, 60)}" has no recorded embedding, so it is matched by its words. Matching it by meaning needs a live embedding model.`,
      );
    }
    const embeddings = values.map(
      (text) => vectors.get(text)?.concat(0) ?? borrowedVector(text, saved),
    );
    return { embeddings, warnings: [] };
  });
}

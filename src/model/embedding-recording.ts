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
        `"${shorten(unknown, 60)}" has no recorded embedding, so it will match nothing. It needs a live embedding model: npm run doctor`,
      );
    }
    const nothing = saved.vectors[0]?.[1].map(() => 0) ?? [];
    const embeddings = values.map((text) => vectors.get(text) ?? nothing);
    return { embeddings, warnings: [] };
  });
}

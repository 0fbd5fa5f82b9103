import type { EmbeddingModel } from 'ai';
import { ModelError, messageOf, UserError } from '../base/errors.ts';
import { unitVector, type Vector } from './vectors.ts';

// Gemini embeds a question and the text that answers it differently. Other models ignore this.
const TASK_TYPES = { 'the tools': 'RETRIEVAL_DOCUMENT', 'the query': 'RETRIEVAL_QUERY' };

export interface Embedder {
  /** A text is embedded once, however often it is asked for. */
  texts(texts: string[]): Promise<Vector[]>;
  /** Only the latest query is kept, since an agent searches for the same one at every step. */
  query(query: string): Promise<Vector>;
}

export function createEmbedder(model: EmbeddingModel): Embedder {
  const known = new Map<string, Promise<Vector>>();
  let latest: { query: string; vector: Vector } | undefined;
  let size: number | undefined;

  async function embedAll(values: string[], what: keyof typeof TASK_TYPES): Promise<Vector[]> {
    try {
      const { embedMany } = await import('ai');
      const providerOptions = { google: { taskType: TASK_TYPES[what] } };
      const { embeddings } = await embedMany({
        model,
        values,
        providerOptions,
        maxParallelCalls: 4,
      });
      const wanted = size ?? embeddings[0]?.length;
      const isSound = (numbers: number[]): boolean =>
        numbers.length > 0 && numbers.length === wanted && numbers.every(Number.isFinite);
      if (embeddings.length !== values.length || !embeddings.every(isSound)) {
        throw new Error('it did not return one list of numbers for each text, all of one length.');
      }
      size = wanted;
      return embeddings.map(unitVector);
    } catch (cause) {
      const name = typeof model === 'string' ? model : model.modelId;
      const failure = new ModelError(
        `Embedding ${what} with ${name} failed: ${messageOf(cause)}`,
        cause instanceof UserError ? cause.fix : 'Check the embedding model, or search without it.',
      );
      throw Object.assign(failure, { cause });
    }
  }

  return {
    texts(texts) {
      const fresh = [...new Set(texts)].filter((text) => !known.has(text));
      if (fresh.length > 0) {
        const batch = embedAll(fresh, 'the tools');
        for (const [index, text] of fresh.entries()) {
          known.set(
            text,
            batch.then((vectors) => vectors[index] as Vector),
          );
        }
        // A failure is not remembered, so the next search tries again.
        batch.catch(() => {
          for (const text of fresh) known.delete(text);
        });
      }
      return Promise.all(texts.map((text) => known.get(text) as Promise<Vector>));
    },
    async query(query) {
      if (latest?.query === query) return latest.vector;
      const [vector] = (await embedAll([query], 'the query')) as [Vector];
      latest = { query, vector };
      return vector;
    },
  };
}

import type { EmbeddingModelV4 } from '@ai-sdk/provider';
import type { LlamaEmbeddingContext } from 'node-llama-cpp';
import { defineEmbedding } from '../define-model.ts';
import { builtInFile } from './model-file.ts';
import { loadWeights } from './runtime/load-weights.ts';
import { MINILM } from './weights/minilm.ts';

// The model's makers cut a text at 256 tokens, two of which mark its start and its end.
const LONGEST_TEXT = 254;

let loading: Promise<LlamaEmbeddingContext> | undefined;

export function loadEmbedder(): Promise<LlamaEmbeddingContext> {
  loading ??= builtInFile(MINILM).then(async ({ path }) =>
    (await loadWeights(path)).createEmbeddingContext({ contextSize: 512, batchSize: 512 }),
  );
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

export function localEmbedding(): EmbeddingModelV4 {
  return defineEmbedding('local', MINILM.name, async ({ values, abortSignal }) => {
    const embedder = await loadEmbedder();
    const embeddings: number[][] = [];
    let tokens = 0;
    let isCut = false;
    for (const value of values) {
      abortSignal?.throwIfAborted();
      const read = embedder.model.tokenize(value.trim() || '.');
      const { vector } = await embedder.getEmbeddingFor(read.slice(0, LONGEST_TEXT));
      const length = Math.hypot(...vector) || 1;
      embeddings.push(vector.map((number) => number / length));
      tokens += Math.min(read.length, LONGEST_TEXT);
      isCut ||= read.length > LONGEST_TEXT;
    }
    const message = `${MINILM.name} read only the first ${LONGEST_TEXT} tokens of a longer text.`;
    return { embeddings, usage: { tokens }, warnings: isCut ? [{ type: 'other', message }] : [] };
  });
}

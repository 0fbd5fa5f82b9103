import type { EmbeddingModelV4, LanguageModelV4 } from '@ai-sdk/provider';
import { defineModel } from '../define-model.ts';
import { localEmbedding } from './embedding.ts';
import { engineFor } from './engine.ts';
import { generateLocally } from './generate.ts';
import { findModelFile } from './model-file.ts';
import { GRANITE } from './weights/granite.ts';

/** Rejects as soon as the signal aborts, though `work` may be waiting for its turn. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/**
 * A language model that runs inside this process. With no id it is granite-4.0-350m. An id is the
 * path of a GGUF file, or hf:OWNER/REPO. The first call downloads whatever is missing.
 */
export function local(id: string = GRANITE.name): LanguageModelV4 {
  return defineModel({ provider: 'local', modelId: id }, async (options, onText) => {
    const { abortSignal } = options;
    abortSignal?.throwIfAborted();
    const reply = findModelFile(id)
      .then(engineFor)
      .then((engine) => engine.inTurn(() => generateLocally(engine, options, onText)));
    return unlessAborted(reply, abortSignal);
  });
}

/** The embedding model all-MiniLM-L6-v2, which gives 384 numbers for a text. */
local.embedding = (): EmbeddingModelV4 => localEmbedding();

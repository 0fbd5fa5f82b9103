import { join } from 'node:path';
import type { EmbeddingModelV4 } from '@ai-sdk/provider';
import { activity } from '../base/activity.ts';
import { ModelError } from '../base/errors.ts';
import { courseRoot } from '../base/paths.ts';
import { loadEnvFile, setting } from '../base/settings.ts';
import { defineEmbedding } from './define-model.ts';
import { connectEmbedding, nearestEmbedding } from './embedding.ts';
import { recordEmbeddings, recordedEmbedding } from './embedding-recording.ts';
import { chosenModel, type ModelChoice } from './model-choice.ts';
import { currentRun } from './run-context.ts';

export type EmbeddingChoice = string | EmbeddingModelV4;

const RECORDING = join(courseRoot, 's2', 'recordings', 'embeddings.json');

let substitute: EmbeddingModelV4 | undefined;

/** For a check: the lessons' embedding model is this one until `work` ends. */
export async function withEmbedding<T>(
  model: EmbeddingModelV4,
  work: () => Promise<T>,
): Promise<T> {
  substitute = model;
  try {
    return await work();
  } finally {
    substitute = undefined;
  }
}

export async function recordVectorsOf(texts: string[]): Promise<void> {
  await recordEmbeddings(RECORDING, await connectEmbedding('local'), texts);
}

function announced(model: EmbeddingModelV4): EmbeddingModelV4 {
  const { provider, modelId } = model;
  const where = provider === 'local' ? 'in this process' : `on ${provider}`;
  const what = provider === 'recording' ? `a recording of ${modelId}` : `${modelId}, live ${where}`;
  activity.emit('notice', `Embeddings come from ${what}.`);
  return model;
}

/** A text goes to no service but the one that the learner chose for the language model. */
async function following(chat: ModelChoice): Promise<EmbeddingModelV4> {
  const { provider } = chosenModel(chat);
  if (provider === 'offline') return recordedEmbedding(RECORDING);
  const hasOwn = provider === 'gemini' || (provider === 'openai' && !setting('OPENAI_BASE_URL'));
  if (hasOwn) return connectEmbedding(provider);
  return nearestEmbedding(provider).catch((error: unknown) => {
    if (provider !== 'auto' || !(error instanceof ModelError)) throw error;
    activity.emit('notice', `${error.message} ${error.fix}`);
    return recordedEmbedding(RECORDING);
  });
}

/** The embedding model that lessons import. It says once what is really answering. */
export function courseEmbedding(choice: EmbeddingChoice, chat: ModelChoice): EmbeddingModelV4 {
  const connected = new Map<string, Promise<EmbeddingModelV4>>();

  async function connectTo(wanted: string): Promise<EmbeddingModelV4> {
    if (wanted === 'recording') return recordedEmbedding(RECORDING);
    if (typeof choice !== 'string') return choice;
    return choice === 'auto' ? following(chat) : connectEmbedding(choice);
  }

  function target(): EmbeddingModelV4 | Promise<EmbeddingModelV4> {
    if (substitute) return substitute;
    loadEnvFile(join(courseRoot, '.env'));
    const isReplay = currentRun.getStore()?.source.kind === 'recording';
    const wanted = isReplay ? 'recording' : chosenModel(chat).provider;
    const model = connected.get(wanted) ?? connectTo(wanted).then(announced);
    connected.set(wanted, model);
    model.catch(() => connected.delete(wanted));
    return model;
  }

  const modelId = typeof choice === 'string' ? choice : choice.modelId;
  return defineEmbedding('toolschool', modelId, async (call) => (await target()).doEmbed(call));
}

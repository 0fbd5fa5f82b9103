import { join } from 'node:path';
import type { EmbeddingModelV4 } from '@ai-sdk/provider';
import { activity } from '../base/activity.ts';
import { ModelError } from '../base/errors.ts';
import { courseRoot } from '../base/paths.ts';
import { loadEnvFile, setting } from '../base/settings.ts';
import { defineEmbedding } from './define-model.ts';
import { connectEmbedding } from './embedding.ts';
import { recordedEmbedding } from './embedding-recording.ts';
import { chosenModel, type ModelChoice } from './model-choice.ts';
import { currentRun } from './run-context.ts';

export type EmbeddingChoice = string | EmbeddingModelV4;

export const RECORDED_EMBEDDINGS: string = join(courseRoot, 's2', 'recordings', 'embeddings.json');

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

/** The embedding model that lessons import. It says once what is really answering. */
export function courseEmbedding(choice: EmbeddingChoice, chat: ModelChoice): EmbeddingModelV4 {
  let recorded: EmbeddingModelV4 | undefined;
  let onOllama: Promise<EmbeddingModelV4> | undefined;
  let lastSaid: string | undefined;

  function announced(model: EmbeddingModelV4, advice = ''): EmbeddingModelV4 {
    const { provider, modelId } = model;
    const what =
      model === recorded ? `a recording of ${modelId}` : `${modelId}, live on ${provider}`;
    if (what !== lastSaid)
      activity.emit('notice', `Embeddings come from ${what}. ${advice}`.trim());
    lastSaid = what;
    return model;
  }

  function replayed(advice?: string): EmbeddingModelV4 {
    recorded ??= recordedEmbedding(RECORDED_EMBEDDINGS);
    return announced(recorded, advice);
  }

  async function target(): Promise<EmbeddingModelV4> {
    if (substitute) return substitute;
    if (currentRun.getStore()?.source.kind === 'recording') return replayed();
    loadEnvFile(join(courseRoot, '.env'));
    if (typeof choice !== 'string') return announced(choice);
    if (choice !== 'auto') return announced(await connectEmbedding(choice));

    // A text goes to no service but the one that the learner chose for the language model.
    const { provider } = chosenModel(chat);
    if (provider === 'gemini' || (provider === 'openai' && !setting('OPENAI_BASE_URL'))) {
      return announced(await connectEmbedding(provider));
    }
    if (provider === 'offline') return replayed();
    if (provider !== 'ollama' && provider !== 'auto') {
      return replayed('For a live embedding model, name one in shared/embedding.ts.');
    }
    onOllama ??= connectEmbedding('ollama').then(announced, (error: unknown) => {
      if (!(error instanceof ModelError)) throw error;
      return replayed(`${error.message} For a live one: npm run setup -- --embedding`);
    });
    return onOllama;
  }

  const modelId = typeof choice === 'string' ? choice : choice.modelId;
  return defineEmbedding('toolschool', modelId, async (call) => (await target()).doEmbed(call));
}

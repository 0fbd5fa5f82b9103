import type { EmbeddingModelV4 } from '@ai-sdk/provider';
import { codeOf, InputError, ModelError, messageOf, UserError } from '../base/errors.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { didYouMean } from '../base/nearest.ts';
import { shorten } from '../base/phrases.ts';
import { geminiKey, setting } from '../base/settings.ts';
import { installedModels, ollamaHost, send } from './ollama/api.ts';
import { errorText, explainRefusal, notOllama } from './ollama/errors.ts';
import { withTimeLimit } from './time-limit.ts';

export const DEFAULT_EMBEDDING_TAG = 'all-minilm';

// Gemini takes no more in one request, and a slow machine gets through these within the time limit.
const TEXTS_PER_CALL = 100;

type Embed = EmbeddingModelV4['doEmbed'];

// A redirect would carry the key to a server that nobody chose.
const withoutRedirects: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'error' });

function requireKey(key: string | undefined, name: string): string {
  if (key) return key;
  throw new ModelError('The embedding model needs a key, and none is set.', `Put ${name} in .env.`);
}

async function onOllama(tag: string): Promise<Embed> {
  const wanted = (tag.includes(':') ? tag : `${tag}:latest`).toLowerCase();
  if (!(await installedModels()).some(({ name }) => name.toLowerCase() === wanted)) {
    throw new ModelError(
      `Ollama does not have the embedding model ${tag}.`,
      `Get it with: ollama pull ${tag}`,
    );
  }
  return async ({ values, abortSignal }) => {
    const response = await send('/api/embed', { model: tag, input: values }, abortSignal);
    const text = await response.text();
    const body = tryParseJson(text);
    if (/support embeddings/.test(errorText(body) ?? '')) {
      throw new ModelError(
        `${tag} is not an embedding model.`,
        `Name one that is, such as ${DEFAULT_EMBEDDING_TAG}.`,
      );
    }
    if (!response.ok) throw explainRefusal(ollamaHost(), tag, response.status, text);
    if (!isRecord(body) || !Array.isArray(body.embeddings)) {
      throw notOllama(ollamaHost(), 'no embeddings');
    }
    return { embeddings: body.embeddings, warnings: [] };
  };
}

async function onGemini(id: string): Promise<Embed> {
  const { createGoogle } = await import('@ai-sdk/google');
  const model = createGoogle({
    apiKey: requireKey(geminiKey(), 'GOOGLE_GENERATIVE_AI_API_KEY'),
    baseURL: setting('GOOGLE_GEMINI_BASE_URL')?.replace(/(\/v1beta)?\/*$/, '/v1beta'),
    fetch: withoutRedirects,
  }).embedding(id);
  return (options) => model.doEmbed(options);
}

async function onOpenai(id: string): Promise<Embed> {
  const { createOpenAI } = await import('@ai-sdk/openai');
  const model = createOpenAI({
    apiKey: requireKey(setting('OPENAI_API_KEY'), 'OPENAI_API_KEY'),
    baseURL: setting('OPENAI_BASE_URL') ?? 'https://api.openai.com/v1',
    fetch: withoutRedirects,
  }).embedding(id);
  return (options) => model.doEmbed(options);
}

const EMBEDDERS = new Map([
  ['ollama', { usualId: DEFAULT_EMBEDDING_TAG, connect: onOllama }],
  ['gemini', { usualId: 'gemini-embedding-001', connect: onGemini }],
  ['openai', { usualId: 'text-embedding-3-small', connect: onOpenai }],
]);

const CHOICES =
  'The choices are an Ollama tag such as all-minilm, gemini, gemini:ID, openai and openai:ID.';

/**
 * The AI SDK embedding model that a name stands for: "ollama", "gemini" or "openai", with or
 * without ":ID", or an Ollama tag alone. Its `provider` and `modelId` say which it is.
 */
export async function connectEmbedding(name: string): Promise<EmbeddingModelV4> {
  const [first = '', ...rest] = name.trim().split(':');
  const isTag = !EMBEDDERS.has(first.toLowerCase());
  const provider = isTag ? 'ollama' : first.toLowerCase();
  const embedder = EMBEDDERS.get(provider);
  const modelId = isTag ? name.trim() : rest.length > 0 ? rest.join(':') : embedder?.usualId;
  const isOtherChoice = isTag && /^(anthropic|offline|auto)$/i.test(first);
  if (!embedder || !modelId || isOtherChoice || !/^[\w./:@-]+$/.test(modelId)) {
    throw new InputError(`"${name}" names no embedding model.`, CHOICES);
  }

  const embed = await embedder.connect(modelId).catch((error: unknown) => {
    if (!isTag || !(error instanceof ModelError)) throw error;
    const guess = didYouMean(first, [...EMBEDDERS.keys()]);
    throw new ModelError(error.message, `${error.fix}\n${guess}${CHOICES}`);
  });
  return {
    specificationVersion: 'v4',
    provider,
    modelId,
    maxEmbeddingsPerCall: TEXTS_PER_CALL,
    supportsParallelCalls: false,
    doEmbed: (options) =>
      withTimeLimit(modelId, options.abortSignal, async (abortSignal) =>
        embed({ ...options, abortSignal }),
      ).catch((error: unknown) => {
        if (error instanceof UserError || options.abortSignal?.aborted) throw error;
        throw new ModelError(
          `${provider} gave no embeddings: ${codeOf(error) ?? shorten(messageOf(error), 300)}`,
          "Check the model's name, the key and its quota, and the network.",
        );
      }),
  };
}

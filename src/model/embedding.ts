import type { EmbeddingModelV4 } from '@ai-sdk/provider';
import { waitFor } from '../base/activity.ts';
import { InputError, ModelError } from '../base/errors.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { didYouMean } from '../base/nearest.ts';
import { geminiKey, setting } from '../base/settings.ts';
import { defineEmbedding } from './define-model.ts';
import { explainFailure } from './hosted/errors.ts';
import { retrier } from './hosted/retry.ts';
import { addressSetting, checkedKey, type Service } from './hosted/service.ts';
import { MINILM } from './local/weights/minilm.ts';
import { findInstalled, installedModels, ollamaHost, send } from './ollama/api.ts';
import { errorText, explainRefusal, notOllama } from './ollama/errors.ts';
import { withTimeLimit } from './time-limit.ts';

export const DEFAULT_EMBEDDING_TAG = 'all-minilm';

type Embed = EmbeddingModelV4['doEmbed'];

// A redirect would carry the key to a server that nobody chose.
const withoutRedirects: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'error' });

function serviceOf(name: string, modelId: string, key: string, address: string): Service {
  return {
    name,
    modelId,
    keyFix: `Put its key in .env as ${key} (see .env.example).`,
    modelFix: 'Name an embedding model that it lists.',
    addressFix: `Check your network, and ${address} if you set it.`,
  };
}

function explained(model: EmbeddingModelV4, service: Service): Embed {
  const retry = retrier(service.name);
  return async (options) => {
    try {
      return await retry(() => model.doEmbed(options), options.abortSignal);
    } catch (error) {
      throw explainFailure(error, service, { prompt: [] });
    }
  };
}

async function onOllama(tag: string): Promise<Embed> {
  if (!findInstalled(await installedModels(), tag)) {
    throw new ModelError(
      `Ollama does not have the embedding model ${tag}.`,
      `Get it with: ${tag === DEFAULT_EMBEDDING_TAG ? 'npm run setup -- --embedding, or ' : ''}ollama pull ${tag}`,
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
  const service = serviceOf('Gemini', id, 'GOOGLE_GENERATIVE_AI_API_KEY', 'GOOGLE_GEMINI_BASE_URL');
  const google = createGoogle({
    apiKey: checkedKey(geminiKey(), service),
    baseURL: addressSetting('GOOGLE_GEMINI_BASE_URL')?.replace(/(\/v1beta)?$/, '/v1beta'),
    fetch: withoutRedirects,
  });
  return explained(google.embedding(id), service);
}

async function onOpenai(id: string): Promise<Embed> {
  const { createOpenAI } = await import('@ai-sdk/openai');
  const other = addressSetting('OPENAI_BASE_URL')?.replace(/\/chat\/completions$/, '');
  const name = other ? `the server at ${new URL(other).host}` : 'OpenAI';
  const service = serviceOf(name, id, 'OPENAI_API_KEY', 'OPENAI_BASE_URL');
  const openai = createOpenAI({
    // The provider insists on a key, though a server on your own machine asks for none.
    apiKey: checkedKey(setting('OPENAI_API_KEY') ?? (other && 'none'), service),
    baseURL: other ?? 'https://api.openai.com/v1',
    fetch: withoutRedirects,
  });
  return explained(openai.embedding(id), service);
}

async function inProcess(id: string): Promise<Embed> {
  if (id !== MINILM.name) throw new InputError(`"local:${id}" names no embedding model.`, CHOICES);
  const { loadEmbedder, localEmbedding } = await import('./local/embedding.ts');
  await waitFor(loadEmbedder);
  return localEmbedding().doEmbed;
}

const EMBEDDERS = new Map([
  ['local', { usualId: MINILM.name, connect: inProcess }],
  ['ollama', { usualId: DEFAULT_EMBEDDING_TAG, connect: onOllama }],
  ['gemini', { usualId: 'gemini-embedding-001', connect: onGemini }],
  ['openai', { usualId: 'text-embedding-3-small', connect: onOpenai }],
]);

const CHOICES =
  'The choices are local, an Ollama tag such as all-minilm, gemini, gemini:ID, openai and openai:ID.';

/**
 * The AI SDK embedding model that a name stands for: "local", "ollama", "gemini" or "openai", with or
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
  return defineEmbedding(provider, modelId, (options) =>
    withTimeLimit(modelId, options.abortSignal, async (abortSignal) =>
      embed({ ...options, abortSignal }),
    ),
  );
}

/** Ollama's all-minilm for someone who may be using Ollama and has it, and otherwise the built-in one. */
export async function nearestEmbedding(chatProvider: string): Promise<EmbeddingModelV4> {
  if (chatProvider === 'auto' || chatProvider === 'ollama') {
    const installed = await installedModels().catch(() => []);
    if (findInstalled(installed, DEFAULT_EMBEDDING_TAG)) return connectEmbedding('ollama');
  }
  if (chatProvider !== 'local')
    await (await import('./local/model-file.ts')).refuseUnnamedDownload(MINILM);
  return connectEmbedding('local');
}

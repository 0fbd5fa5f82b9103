import type {
  EmbeddingModelV4,
  LanguageModelV2,
  LanguageModelV3,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Content,
  LanguageModelV4GenerateResult,
} from '@ai-sdk/provider';
import { InputError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { streamOf } from './streams.ts';

export type Model = LanguageModelV4;
export type CallOptions = LanguageModelV4CallOptions;
export type Content = LanguageModelV4Content;
export type Reply = LanguageModelV4GenerateResult;
/** A model from any provider that this SDK can call. */
export type ModelObject = LanguageModelV2 | LanguageModelV3 | LanguageModelV4;

/** One model call. `onText` is there when the caller wants the text as it is written. */
export type Generate = (options: CallOptions, onText?: (delta: string) => void) => Promise<Reply>;

/** A reply from something other than a provider's API. Token counts are optional. */
export function replyOf(content: Content[], inputTokens?: number, outputTokens?: number): Reply {
  const callsTools = toolCallsIn(content).length > 0;
  return {
    content,
    finishReason: { unified: callsTools ? 'tool-calls' : 'stop', raw: undefined },
    usage: {
      inputTokens: {
        total: inputTokens,
        noCache: undefined,
        cacheRead: undefined,
        cacheWrite: undefined,
      },
      outputTokens: { total: outputTokens, text: undefined, reasoning: undefined },
    },
    warnings: [],
  };
}

export function toolCallPart(toolName: string, input: unknown): Content {
  const toolCallId = crypto.randomUUID();
  return { type: 'tool-call', toolCallId, toolName, input: JSON.stringify(input) };
}

export function textOf(content: Content[]): string {
  return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
}

export function toolCallsIn(content: Content[]): Extract<Content, { type: 'tool-call' }>[] {
  return content.filter((part) => part.type === 'tool-call');
}

/** An AI SDK model from one function, which serves both `generate` and `stream`. */
export function defineModel(name: Pick<Model, 'provider' | 'modelId'>, generate: Generate): Model {
  const doStream: Model['doStream'] = async (options) =>
    streamOf(async (send) => {
      const id = 'text';
      let hasText = false;
      const reply = await generate(options, (delta) => {
        if (!hasText) send({ type: 'text-start', id });
        hasText = true;
        send({ type: 'text-delta', id, delta });
      });
      if (hasText) send({ type: 'text-end', id });
      return reply;
    });
  return {
    specificationVersion: 'v4',
    provider: name.provider,
    modelId: name.modelId,
    supportedUrls: {},
    doGenerate: (options) => generate(options),
    doStream,
  };
}

export function isModelObject(value: unknown): value is ModelObject {
  if (!isRecord(value) || typeof value.doGenerate !== 'function') return false;
  const isNamed = typeof value.provider === 'string' && typeof value.modelId === 'string';
  return isNamed && 'doStream' in value && /^v[234]$/.test(String(value.specificationVersion));
}

export function requireModelObject(value: unknown, origin: string): ModelObject {
  if (isModelObject(value)) return value;
  if (isRecord(value) && value.specificationVersion === 'v1') {
    throw new InputError(
      `${origin} comes from a provider for AI SDK 4, which AI SDK 7 cannot call.`,
      'Update that provider. For Ollama, use ollama-ai-provider-v2.',
    );
  }
  throw new InputError(
    `${origin} is neither a model's name nor an AI SDK language model.`,
    "Give a name such as 'ollama', or call a provider with an id, as in createGoogle()('gemini-flash-latest').",
  );
}

// Gemini takes no more in one request, and a slow machine gets through these within the time limit.
const TEXTS_PER_CALL = 100;

/** An AI SDK embedding model from one function. */
export function defineEmbedding(
  provider: string,
  modelId: string,
  doEmbed: EmbeddingModelV4['doEmbed'],
): EmbeddingModelV4 {
  return {
    specificationVersion: 'v4',
    provider,
    modelId,
    maxEmbeddingsPerCall: TEXTS_PER_CALL,
    supportsParallelCalls: false,
    doEmbed,
  };
}

import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Content,
  LanguageModelV4GenerateResult,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';

export type Model = LanguageModelV4;
export type CallOptions = LanguageModelV4CallOptions;
export type Content = LanguageModelV4Content;
export type Reply = LanguageModelV4GenerateResult;
type StreamPart = LanguageModelV4StreamPart;

/** One model call. `onText` is there when the caller wants the text as it is written. */
export type Generate = (options: CallOptions, onText?: (delta: string) => void) => Promise<Reply>;

/** A reply from something other than a provider's API. Token counts are optional. */
export function replyOf(content: Content[], inputTokens?: number, outputTokens?: number): Reply {
  const callsTools = content.some((part) => part.type === 'tool-call');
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

function streamOf(generate: Generate, options: CallOptions): ReadableStream<StreamPart> {
  return new ReadableStream({
    async start(stream) {
      const id = 'text';
      let hasText = false;
      const sendText = (delta: string): void => {
        if (!delta) return;
        if (!hasText) stream.enqueue({ type: 'text-start', id });
        hasText = true;
        stream.enqueue({ type: 'text-delta', id, delta });
      };
      stream.enqueue({ type: 'stream-start', warnings: [] });
      const { content, finishReason, usage, providerMetadata } = await generate(options, sendText);
      if (!hasText) sendText(textOf(content));
      if (hasText) stream.enqueue({ type: 'text-end', id });
      for (const part of content) if (part.type === 'tool-call') stream.enqueue(part);
      stream.enqueue({ type: 'finish', finishReason, usage, providerMetadata });
      stream.close();
    },
  });
}

/** An AI SDK model from one function, which serves both `generate` and `stream`. */
export function defineModel(name: Pick<Model, 'provider' | 'modelId'>, generate: Generate): Model {
  return {
    specificationVersion: 'v4',
    provider: name.provider,
    modelId: name.modelId,
    supportedUrls: {},
    doGenerate: (options) => generate(options),
    doStream: async (options) => ({ stream: streamOf(generate, options) }),
  };
}

/** Calls any AI SDK model, streaming when `onText` is given, and returns the whole reply. */
export async function callModel(
  model: Model,
  ...[options, onText]: Parameters<Generate>
): Promise<Reply> {
  if (!onText) return model.doGenerate(options);
  const { stream } = await model.doStream(options);
  const calls: Content[] = [];
  let text = '';
  let ending: Partial<Reply> = {};
  for await (const part of stream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'tool-call') calls.push(part);
    if (part.type === 'finish') {
      const { finishReason, usage, providerMetadata } = part;
      ending = { finishReason, usage, providerMetadata };
    }
    if (part.type === 'text-delta') {
      text += part.delta;
      onText(part.delta);
    }
  }
  return { ...replyOf(text ? [{ type: 'text', text }, ...calls] : calls), ...ending };
}

/** Middleware: a model that runs `layer` around each call to another, streamed or not. */
export function around(
  model: Model,
  layer: (options: CallOptions, next: (options: CallOptions) => Promise<Reply>) => Promise<Reply>,
): Model {
  return defineModel(model, (options, onText) =>
    layer(options, (changed) => callModel(model, changed, onText)),
  );
}

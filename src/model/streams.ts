// A model answers whole or as a stream. These let one piece of code serve both.
import type {
  LanguageModelV4Middleware as Middleware,
  LanguageModelV4StreamPart as StreamPart,
  LanguageModelV4StreamResult as StreamResult,
} from '@ai-sdk/provider';
import { isRecord } from '../base/json.ts';
import type { CallOptions, Content, Reply } from './define-model.ts';

type Send = (part: StreamPart) => void;
type Prose = Extract<Content, { type: 'text' | 'reasoning' }>;

const WHOLE_PARTS = [
  'tool-call',
  'tool-result',
  'tool-approval-request',
  'source',
  'file',
  'reasoning-file',
  'custom',
];

function isWhole(part: StreamPart | Content): part is Exclude<Content, Prose> {
  return WHOLE_PARTS.includes(part.type);
}

function sendProse({ type, text, providerMetadata }: Prose, id: string, send: Send): void {
  send({ type: `${type}-start`, id, providerMetadata });
  send({ type: `${type}-delta`, id, delta: text });
  send({ type: `${type}-end`, id });
}

/** A stream of whatever `write` sends as it works, and then the rest of the reply it returns. */
export function streamOf(write: (send: Send) => Promise<Reply>): StreamResult {
  const stream = new ReadableStream<StreamPart>({
    async start(controller) {
      const sent = new Set<StreamPart['type']>();
      const send: Send = (part) => {
        // A stream begins once, though the call behind it may be tried again.
        if (part.type === 'stream-start' && sent.size > 0) return;
        if (part.type !== 'stream-start' && sent.size === 0) {
          controller.enqueue({ type: 'stream-start', warnings: [] });
        }
        sent.add(part.type);
        controller.enqueue(part);
      };
      const { content, finishReason, usage, providerMetadata } = await write(send);
      const wasStreamed = sent.has('text-delta') || sent.has('reasoning-delta');
      for (const [index, part] of content.entries()) {
        if (isWhole(part)) send(part);
        else if (!wasStreamed) sendProse(part, String(index), send);
      }
      send({ type: 'finish', finishReason, usage, providerMetadata });
      controller.close();
    },
  });
  return { stream };
}

function cutOff(cause?: unknown): Error {
  const why = isRecord(cause) && cause.message ? `: ${cause.message}` : '';
  return new Error(`the reply was cut off before its end${why}`, { cause });
}

/** Reads a stream into a whole reply, passing on each piece of text or reasoning as it comes. */
async function gather({ stream }: StreamResult, send: Send): Promise<Reply> {
  const content: Content[] = [];
  const open = new Map<string, Prose>();
  let warnings: Reply['warnings'] = [];
  let response: Reply['response'];
  let ending: Extract<StreamPart, { type: 'finish' }> | undefined;
  for await (const part of stream) {
    // Once text has been passed on, the error loses its status, so that no retry repeats that text.
    if (part.type === 'error') throw open.size > 0 ? cutOff(part.error) : part.error;
    if (part.type === 'stream-start') warnings = part.warnings;
    if (part.type === 'response-metadata') response = { modelId: part.modelId };
    if (part.type === 'finish') ending = part;
    else if (isWhole(part)) content.push(part);
    else send(part);

    const type = (['text', 'reasoning'] as const).find((kind) => part.type.startsWith(`${kind}-`));
    if (!type || isWhole(part) || !('id' in part)) continue;
    const prose: Prose = open.get(type + part.id) ?? { type, text: '' };
    if (!open.has(type + part.id)) content.push(prose);
    open.set(type + part.id, prose);
    if ('delta' in part) prose.text += part.delta;
    // Gemini signs its thoughts here, and wants the signature back with the next request.
    if ('providerMetadata' in part && part.providerMetadata)
      prose.providerMetadata = part.providerMetadata;
  }
  if (!ending) throw cutOff();
  const { finishReason, usage, providerMetadata } = ending;
  return { content, finishReason, usage, providerMetadata, warnings, response };
}

export type CallModel = (params: CallOptions) => Promise<Reply>;

/**
 * Middleware for `wrapLanguageModel` that needs the whole reply, even of a streamed call. Text and
 * reasoning still reach the reader as they are written. Tool calls wait for `handle` to return.
 */
export function eachCall(
  handle: (params: CallOptions, call: CallModel) => Promise<Reply>,
): Middleware {
  return {
    specificationVersion: 'v4',
    wrapGenerate: ({ params, model }) => handle(params, async (next) => model.doGenerate(next)),
    wrapStream: async ({ params, model }) =>
      streamOf((send) => handle(params, async (next) => gather(await model.doStream(next), send))),
  };
}

/** The same stream, with each part changed, or left out where `change` returns nothing. */
export function mapStream(
  { stream, ...rest }: StreamResult,
  change: (part: StreamPart) => StreamPart | undefined,
): StreamResult {
  const changing = new TransformStream<StreamPart, StreamPart>({
    transform(part, controller) {
      const changed = change(part);
      if (changed) controller.enqueue(changed);
    },
  });
  return { ...rest, stream: stream.pipeThrough(changing) };
}

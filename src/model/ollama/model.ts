import type { LanguageModelV4Middleware as Middleware } from '@ai-sdk/provider';
import { wrapLanguageModel } from 'ai';
import { ModelError, UserError } from '../../base/errors.ts';
import { type Connection, factsOf, type Source, withFacts } from '../connection.ts';
import type { CallOptions, Reply } from '../define-model.ts';
import type { ModelMaker } from '../providers.ts';
import { eachCall } from '../streams.ts';
import { roomToThink } from '../thinking.ts';
import { withTimeLimit } from '../time-limit.ts';
import { watchCall } from '../wire.ts';
import { describeModel, ollamaHost } from './api.ts';
import { postChat, whileServerLives } from './chat.ts';
import { notOllama, promptCut } from './errors.ts';
import { ollamaFetch } from './fetch.ts';
import { type ContextWindow, contextWindow } from './window.ts';

const USUAL_CAP = 512;
const ROOM_TO_THINK = 4096;

/** Ollama reads settings only inside `options`; the provider sends them at the top level. */
function moveSettings(call: CallOptions, window: number): CallOptions {
  const { temperature, seed, maxOutputTokens, topP, topK, stopSequences, ...rest } = call;
  const ollama = call.providerOptions?.ollama;
  const options = {
    temperature: temperature ?? 0,
    seed: seed ?? 1,
    num_predict: maxOutputTokens,
    top_p: topP,
    top_k: topK,
    stop: stopSequences,
    num_ctx: window,
    // Older servers use 1.1, which punishes the <tool_call> token that the prompt has just shown.
    repeat_penalty: 1,
    ...(ollama?.options as object | undefined),
  };
  return { ...rest, providerOptions: { ollama: { ...ollama, options } } };
}

/**
 * Servers before 0.12.6 ignore `truncate: false` and cut in silence: to just over half the window,
 * or by dropping old messages. Either leaves too few tokens for the text that was sent.
 */
function looksCut(reply: Reply, window: number): boolean {
  const characters = JSON.stringify(factsOf(reply).wire?.body ?? '').length;
  const counted = reply.usage.inputTokens.total ?? 0;
  const keptHalf = counted >= window / 2 && counted <= window / 2 + 4;
  return characters > window * (keptHalf ? 3 : 7);
}

/** The size of a prompt is only estimated, so one that turns out too long gets a larger window. */
function fittingTheWindow(window: ContextWindow, source: Source): Middleware {
  return eachCall(async (params, call) => {
    window.fit(params);
    for (;;) {
      const { size } = window;
      source.window = size;
      try {
        const reply = await call(moveSettings(params, size));
        if (!looksCut(reply, size)) return reply;
      } catch (error) {
        if (!(error instanceof ModelError) || error.fault !== 'prompt-cut') throw error;
      }
      if (window.size === size && !window.grow()) throw promptCut(window.limit);
    }
  });
}

function timedAndWatched(tag: string, window: ContextWindow): Middleware {
  let loadedSize = 0;
  // An empty chat loads the model, so that loading does not use up a call's time limit.
  async function load(signal: AbortSignal): Promise<void> {
    const { size } = window;
    const body = { model: tag, messages: [], stream: false, options: { num_ctx: size } };
    await (await postChat(body, signal)).text().catch(() => '');
    loadedSize = size;
  }

  return eachCall(async (params, call) => {
    const guarded = <T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> =>
      withTimeLimit(tag, params.abortSignal, (signal) => whileServerLives(signal, work));
    if (loadedSize !== window.size) await guarded(load);
    const started = performance.now();
    const reply = await guarded((abortSignal) =>
      watchCall({ ...params, abortSignal }, call).catch((error: unknown) => {
        // The provider wraps what ollamaFetch throws when it looks like a network failure.
        const thrown =
          error instanceof Error && error.cause instanceof UserError ? error.cause : error;
        if (thrown instanceof UserError || abortSignal.aborted) throw thrown;
        throw notOllama(ollamaHost(), 'a chat reply in an unknown shape');
      }),
    );
    return withFacts(reply, { ms: performance.now() - started });
  });
}

export async function connectOllama(tag: string, make: ModelMaker): Promise<Connection> {
  const [{ digest, trainedWindow, thinks }, provided] = await Promise.all([
    describeModel(tag),
    make('ollama', tag, { baseURL: `${ollamaHost()}/api`, fetch: ollamaFetch }),
  ]);
  const window = contextWindow(tag, trainedWindow);
  const label = `${tag}, live on Ollama`;
  const source: Source = {
    kind: 'live',
    id: `ollama:${tag}`,
    label,
    window: window.size,
    digest,
    odds: true,
  };
  const model = wrapLanguageModel({
    model: provided,
    middleware: [
      ...roomToThink({ thinks, room: ROOM_TO_THINK, usualCap: USUAL_CAP }),
      fittingTheWindow(window, source),
      timedAndWatched(tag, window),
    ],
  });
  // Ollama counts a prompt only while it answers, so it is asked for a single token.
  const countTokens = async (request: CallOptions): Promise<number> =>
    (await model.doGenerate({ ...request, maxOutputTokens: 1 })).usage.inputTokens.total ?? 0;
  return { model, source, countTokens };
}

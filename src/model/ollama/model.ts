import { createOllama } from 'ollama-ai-provider-v2';
import { UserError } from '../../base/errors.ts';
import { type CallFacts, type Connection, withFacts } from '../connection.ts';
import { type CallOptions, callModel, defineModel, type Generate } from '../define-model.ts';
import { withTimeLimit } from '../time-limit.ts';
import { describeModel, ollamaHost } from './api.ts';
import {
  type ChatBody,
  checkedStream,
  postChat,
  readWholeReply,
  whileServerLives,
} from './chat.ts';
import { notOllama, promptCut } from './errors.ts';

// Ollama's own default of 4096 tokens is soon filled by tool definitions.
const WINDOW = 8192;
const MAX_OUTPUT_TOKENS = 512;

/** Ollama reads settings only inside `options`; the provider sends them at the top level. */
function moveSettings(call: CallOptions, window: number): CallOptions {
  const { temperature, seed, maxOutputTokens, topP, topK, stopSequences, ...rest } = call;
  const ollama = call.providerOptions?.ollama;
  const options = {
    temperature: temperature ?? 0,
    seed: seed ?? 1,
    num_predict: maxOutputTokens ?? MAX_OUTPUT_TOKENS,
    top_p: topP,
    top_k: topK,
    stop: stopSequences,
    num_ctx: window,
    // The default of 1.1 punishes the <tool_call> token, because the prompt has just shown it.
    repeat_penalty: 1,
    ...(ollama?.options as object | undefined),
  };
  return { ...rest, providerOptions: { ollama: { ...ollama, options } } };
}

/**
 * Servers before 0.12.6 ignore `truncate: false` and cut in silence: to just over half the window,
 * or by dropping old messages. Either leaves too few tokens for the text that was sent.
 */
function looksCut(body: unknown, countedTokens: number, window: number): boolean {
  const characters = JSON.stringify(body).length;
  const keptHalf = countedTokens >= window / 2 && countedTokens <= window / 2 + 4;
  return characters > window * (keptHalf ? 3 : 7);
}

function generateWith(tag: string, window: number): Generate {
  return async (options, onText) => {
    const facts: CallFacts = {};
    // The provider forwards neither of these fields, so they are added on the way out.
    const extraFields = {
      truncate: false,
      ...(options.providerOptions?.ollama?.logprobs ? { logprobs: true, top_logprobs: 20 } : {}),
    };
    const checkedFetch: typeof fetch = async (_url, init) => {
      const body: ChatBody = { ...JSON.parse(String(init?.body)), ...extraFields };
      facts.wire = { path: '/api/chat', body };
      const response = await postChat(body, init?.signal as AbortSignal);
      if (body.stream) return new Response(checkedStream(response, tag));
      const { logprobs, ...reply } = await readWholeReply(response, tag);
      if (Array.isArray(logprobs)) facts.logprobs = logprobs;
      return Response.json(reply);
    };

    const provider = createOllama({ baseURL: `${ollamaHost()}/api`, fetch: checkedFetch });
    const reply = await callModel(provider(tag), moveSettings(options, window), onText).catch(
      (error: unknown) => {
        // The provider wraps what checkedFetch throws when it looks like a network failure.
        const thrown =
          error instanceof Error && error.cause instanceof UserError ? error.cause : error;
        if (thrown instanceof UserError || options.abortSignal?.aborted) throw thrown;
        throw notOllama(ollamaHost(), 'a chat reply in an unknown shape');
      },
    );
    if (looksCut(facts.wire?.body, reply.usage.inputTokens.total ?? 0, window)) throw promptCut();
    return withFacts(reply, facts);
  };
}

export async function connectOllama(tag: string): Promise<Connection> {
  const { digest, trainedWindow = WINDOW } = await describeModel(tag);
  const window = Math.min(WINDOW, trainedWindow);
  const generate = generateWith(tag, window);

  // An empty chat loads the model, so that loading does not use up the first call's time limit.
  let isWarm = false;
  const warmUp = async (signal: AbortSignal): Promise<void> => {
    const body = { model: tag, messages: [], stream: false, options: { num_ctx: window } };
    await (await postChat(body, signal)).text().catch(() => '');
    isWarm = true;
  };

  const model = defineModel({ provider: 'ollama', modelId: tag }, async (options, onText) => {
    const guarded = <T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> =>
      withTimeLimit(tag, options.abortSignal, (signal) => whileServerLives(signal, work));
    if (!isWarm) await guarded(warmUp);
    const started = performance.now();
    const reply = await guarded((abortSignal) => generate({ ...options, abortSignal }, onText));
    return withFacts(reply, { ms: performance.now() - started });
  });
  const label = `${tag}, live on Ollama`;
  return { model, source: { kind: 'live', id: `ollama:${tag}`, label, window, digest } };
}

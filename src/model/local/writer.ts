// A loaded model, which goes on from any text, one token at a time.
// llama.cpp rounds otherwise when it reads a lone token than when it reads two or more. So that a
// reply never depends on the request before it, nothing that was read alone is used again.
import type { GbnfJsonSchema, LlamaContextSequence, LlamaModel, Token } from 'node-llama-cpp';
import { ModelError, messageOf } from '../../base/errors.ts';
import type { CallOptions } from '../define-model.ts';
import { likeliestTokens, ROOM_FOR_GUESSES } from './guess-ahead.ts';
import { loadRuntime } from './runtime/load.ts';

const SMALLEST_WINDOW = 2048;
// A stop is noticed between batches, and a small batch needs little memory.
const BATCH = 128;
const REMEMBERED_TOKENS = 2000;
const RIVALS = 8;
// A tool's name is settled by then, and reading the odds of a token is slow.
const TOKENS_WITH_ODDS = 16;

export interface Sampling
  extends Pick<CallOptions, 'temperature' | 'topP' | 'topK' | 'seed' | 'abortSignal'> {
  maxTokens: number;
  schema?: GbnfJsonSchema;
  logprobs?: boolean;
}

interface TokenOdds {
  token: string;
  logprob: number;
  top_logprobs?: TokenOdds[];
}

export interface Written {
  token: Token;
  odds?: TokenOdds;
}

/** Ends after the token that closes a reply, or at `maxTokens`. Only one may be under way. */
export type Writer = (prompt: Token[], sampling: Sampling) => AsyncGenerator<Written>;

function oddsOfToken(model: LlamaModel, token: Token, chances: Map<Token, number>): TokenOdds {
  const of = (each: Token): TokenOdds => ({
    token: model.detokenize([each], true),
    logprob: Math.log(chances.get(each) || Number.MIN_VALUE),
  });
  const likeliest = chances.keys();
  const rivals = Array.from({ length: RIVALS }, () => likeliest.next().value as Token);
  return { ...of(token), top_logprobs: rivals.map(of) };
}

export function writerFor(model: LlamaModel): Writer {
  let sequence: LlamaContextSequence | undefined;
  let pastReplies: Token[] = [];
  let reusable = Number.POSITIVE_INFINITY;

  /** The window takes memory, so it starts small and doubles when a request needs that. */
  async function withRoomFor(tokens: number): Promise<LlamaContextSequence> {
    if (sequence && sequence.contextSize >= tokens) return sequence;
    await sequence?.context.dispose();
    sequence = undefined;
    const contextSize = Math.max(SMALLEST_WINDOW, 2 ** Math.ceil(Math.log2(tokens)));
    // With flash attention, a reply depends a little on which request came before it.
    const context = await model
      .createContext({ contextSize, batchSize: BATCH, flashAttention: false })
      .catch((error: unknown) => {
        const cause = `There is no memory for a window of ${contextSize} tokens: ${messageOf(error)}`;
        throw new ModelError(cause, 'Send less, or close other programs.', 'prompt-cut');
      });
    sequence = context.getSequence();
    return sequence;
  }

  /** Reads all but the last token. What the last request began with is not read again. */
  async function read(
    prompt: Token[],
    { maxTokens, abortSignal }: Sampling,
  ): Promise<LlamaContextSequence> {
    const reader = await withRoomFor(prompt.length + maxTokens + ROOM_FOR_GUESSES);
    const { pace } = await loadRuntime();
    pace.begin();
    const known = prompt.slice(0, -1);
    await reader.adaptStateToTokens(known.slice(0, -2).slice(0, reusable), false);
    for (let at = reader.nextTokenIndex; at < known.length; at = reader.nextTokenIndex) {
      abortSignal?.throwIfAborted();
      const size = known.length - at === BATCH + 1 ? BATCH - 1 : BATCH;
      await reader.evaluateWithoutGeneratingNewTokens(known.slice(at, at + size));
      pace.adjust();
    }
    return reader;
  }

  async function* sampled(
    reader: LlamaContextSequence,
    last: Token[],
    sampling: Sampling,
  ): AsyncGenerator<Written> {
    const { temperature = 0, topP, topK, seed = 1, schema, logprobs } = sampling;
    const { llama, library } = await loadRuntime();
    const grammar = schema && (await llama.createGrammarForJsonSchema<GbnfJsonSchema>(schema));
    const grammarEvaluationState =
      grammar && new library.LlamaGrammarEvaluationState({ model, grammar });
    const options = { temperature, topP, topK, seed, grammarEvaluationState, yieldEogToken: true };
    let next = last;
    if (logprobs) {
      let count = 0;
      for await (const { token, probabilities } of reader.evaluateWithMetadata(
        next,
        { probabilities: true },
        options,
      )) {
        yield { token, odds: oddsOfToken(model, token, probabilities) };
        next = [token];
        if (++count === TOKENS_WITH_ODDS) break;
      }
    }
    yield* reader.evaluateWithMetadata(next, {}, options);
  }

  return async function* write(prompt, sampling) {
    const { temperature, schema, logprobs, maxTokens, abortSignal } = sampling;
    const { pace } = await loadRuntime();
    const reader = await read(prompt, sampling);
    const isSampled = temperature || schema || logprobs;
    reusable = isSampled ? prompt.length - 1 : Number.POSITIVE_INFINITY;
    const tokens: AsyncGenerator<Written> = isSampled
      ? sampled(reader, prompt.slice(-1), sampling)
      : likeliestTokens(reader, [...pastReplies, ...prompt]);
    pastReplies = [...pastReplies, ...prompt.slice(-2)].slice(-REMEMBERED_TOKENS);
    let count = 0;
    for await (const written of tokens) {
      abortSignal?.throwIfAborted();
      pace.adjust();
      pastReplies.push(written.token);
      yield written;
      if (model.isEogToken(written.token) || ++count >= maxTokens) return;
    }
  };
}

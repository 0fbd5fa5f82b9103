// Some models think before they reply, and their thinking counts against maxOutputTokens. Left
// alone, a cap of 100 would be spent before the first word of the reply.
import type { LanguageModelV4Middleware as Middleware } from '@ai-sdk/provider';
import { wholeNumberSetting } from '../base/settings.ts';
import { withFacts } from './connection.ts';
import { type Reply, textOf, toolCallsIn } from './define-model.ts';
import { eachCall, mapStream } from './streams.ts';

// More than the usual four, so that a reply within its cap is not cut on an estimate.
const CHARACTERS_PER_TOKEN = 5;
const CUT: Reply['finishReason'] = { unified: 'length', raw: undefined };

export interface Thinker {
  /** Whether the model is known to think. Otherwise its first thought shows it. */
  thinks: boolean;
  /** The service may leave thinking out of a reply, so an empty one is the only sign of it. */
  hidesThinking?: boolean;
  /** Tokens allowed for thinking, besides the reply's own. */
  room: number;
  /** The cap on a reply when the agent sets none. */
  usualCap?: number;
}

function showsThinking({ content, usage }: Reply): boolean {
  return Boolean(usage.outputTokens.reasoning) || content.some(({ type }) => type === 'reasoning');
}

/** Lets through the first `allowed` characters of a text that comes in pieces. */
function textLimit(allowed: number): { keep(piece: string): string; hasCut(): boolean } {
  let left = Math.floor(allowed);
  return {
    keep(piece) {
      const kept = piece.slice(0, Math.max(left, 0));
      left -= piece.length;
      return kept;
    },
    hasCut: () => left < 0,
  };
}

/** With room added, the service no longer ends the reply at the agent's cap, so this does. */
function capTheReply(hasRoom: () => boolean): Middleware {
  return {
    specificationVersion: 'v4',
    async wrapGenerate({ doGenerate, params: { maxOutputTokens: cap } }) {
      const reply = await doGenerate();
      if (!cap || !hasRoom() || toolCallsIn(reply.content).length > 0) return reply;
      const counted = reply.usage.outputTokens.text;
      const perToken = counted ? textOf(reply.content).length / counted : CHARACTERS_PER_TOKEN;
      const limit = textLimit(Math.ceil(cap * perToken));
      const content = reply.content.map((part) =>
        part.type === 'text' ? { ...part, text: limit.keep(part.text) } : part,
      );
      return limit.hasCut() ? { ...reply, content, finishReason: CUT } : reply;
    },
    async wrapStream({ doStream, params: { maxOutputTokens: cap } }) {
      if (!cap) return doStream();
      const limit = textLimit(cap * CHARACTERS_PER_TOKEN);
      return mapStream(await doStream(), (part) => {
        if (part.type === 'finish' && limit.hasCut()) return { ...part, finishReason: CUT };
        if (part.type !== 'text-delta' || !hasRoom()) return part;
        return { ...part, delta: limit.keep(part.delta) };
      });
    },
  };
}

/** An agent's `maxOutputTokens` bounds the reply, and a model that thinks gets room besides. */
export function roomToThink({ thinks, hidesThinking, room, usualCap }: Thinker): Middleware[] {
  const limit = wholeNumberSetting('MODEL_MAX_TOKENS');

  function totalFor(cap: number | undefined): number | undefined {
    if (!thinks) return cap ?? limit ?? usualCap;
    const reply = cap ?? usualCap;
    return limit ?? (reply && reply + room);
  }

  const makeRoom = eachCall(async (params, call) => {
    const cap = params.maxOutputTokens;
    // A call for one token only counts the prompt.
    if (cap === 1) return call(params);
    for (;;) {
      const total = totalFor(cap);
      const reply = await call({ ...params, maxOutputTokens: total });
      const isCut = reply.finishReason.unified === 'length';
      const written = textOf(reply.content).length;
      const isEmpty = written === 0 && toolCallsIn(reply.content).length === 0;
      const thought = showsThinking(reply) || Boolean(hidesThinking && isCut && isEmpty);
      thinks ||= thought;
      if (!thought) return reply;
      if (isCut && isEmpty && totalFor(cap) !== total) continue;
      const cutWhileThinking = isCut && (!cap || written < cap * CHARACTERS_PER_TOKEN);
      const thinkingTokens = reply.usage.outputTokens.reasoning;
      return withFacts(reply, { thinkingTokens, cutWhileThinking: cutWhileThinking || undefined });
    }
  });
  return [capTheReply(() => thinks), makeRoom];
}

import type { JSONValue } from '@ai-sdk/provider';
import type { Decision } from '../router/index.ts';
import type { CallOptions, Model, Reply } from './define-model.ts';

/** What answered. A run has exactly one source. */
export interface Source {
  kind: 'live' | 'recording' | 'offline' | 'scripted' | 'you';
  /** As the MODEL setting names it. A recording has the id of the model that it recorded. */
  id: string;
  label: string;
  /** Why `auto` ran offline. */
  note?: string;
  /** The context window, in tokens. */
  window?: number;
  /** Changes when the same id comes to mean another model. */
  digest?: string;
  /** A service that takes many calls at once. A local model takes one at a time. */
  hosted?: boolean;
  /** It can give the probability of each token that it writes. */
  odds?: boolean;
  /** Nothing tells this model from another of the same id, so its replies are never cached. */
  uncached?: boolean;
}

/** A model that is ready to be called, and the truth about what it is. */
export interface Connection {
  model: Model;
  source: Source;
  /** The time that sample tools see, when it is not now. */
  clock?: Date;
  /** The exact length of a request, where finding it costs no money. */
  countTokens?(request: CallOptions): Promise<number>;
  /** The one text that the model reads for a request. Only a model in this process can say. */
  textFor?(request: CallOptions): string;
}

export function isOllama({ id }: Source): boolean {
  return id.startsWith('ollama:');
}

/** What a model knows about a call beyond its reply. It ends up on the call's step in the trace. */
export interface CallFacts {
  ms?: number;
  cached?: boolean;
  /** What was sent: an HTTP request without its headers, or the text that a local model read. */
  wire?: { path?: string; body?: unknown; text?: string };
  modelVersion?: string;
  /** How many of the output tokens were thinking, where the service says. */
  thinkingTokens?: number;
  /** Thinking used up the limit on output tokens, so the reply is short or missing. */
  cutWhileThinking?: boolean;
  /** The offline router's evidence. */
  decision?: Decision;
  split?: TokenSplit;
  /** Token probabilities, when `providerOptions.ollama.logprobs` asked for them. */
  logprobs?: unknown[];
}

export interface TokenSplit {
  method: 'counted' | 'estimated';
  system: number;
  tools: number;
  messages: number;
  results: number;
}

export function withFacts(reply: Reply, facts: CallFacts): Reply {
  const toolschool = { ...factsOf(reply), ...facts } as Record<string, JSONValue>;
  return { ...reply, providerMetadata: { ...reply.providerMetadata, toolschool } };
}

export function factsOf(reply: Reply): CallFacts {
  return (reply.providerMetadata?.toolschool ?? {}) as CallFacts;
}

import type { JSONValue } from '@ai-sdk/provider';
import type { Source, Step } from '../trace/trace.ts';
import type { Model, Reply } from './define-model.ts';

/** A model that is ready to be called, and the truth about what it is. */
export interface Connection {
  model: Model;
  source: Source;
}

export function isOllama({ id }: Source): boolean {
  return id.startsWith('ollama:');
}

/** What a model knows about a call beyond its reply. It ends up on the call's step in the trace. */
export type CallFacts = Pick<
  Step,
  'wire' | 'modelVersion' | 'decision' | 'split' | 'logprobs' | 'cached'
> & { ms?: number };

export function withFacts(reply: Reply, facts: CallFacts): Reply {
  const toolschool = { ...factsOf(reply), ...facts } as Record<string, JSONValue>;
  return { ...reply, providerMetadata: { ...reply.providerMetadata, toolschool } };
}

export function factsOf(reply: Reply): CallFacts {
  return (reply.providerMetadata?.toolschool ?? {}) as CallFacts;
}

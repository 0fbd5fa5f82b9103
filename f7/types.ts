// guardedAsk needs one method from each agent. Any object that has it will do, so a fake is short.

export type Topic = 'travel' | 'other';

export interface Guardrail {
  generate(options: { prompt: string }): PromiseLike<{ output: { topic: Topic } }>;
}

export interface Assistant {
  generate(options: { prompt: string }): PromiseLike<{ text: string }>;
}

export type GuardedResult = { allowed: true; reply: string } | { allowed: false };

/** The final signature of `guardedAsk`. An agent that is left out is the real one. */
export type GuardedAsk = (
  question: string,
  guardrail?: Guardrail,
  tripMate?: Assistant,
) => Promise<GuardedResult>;

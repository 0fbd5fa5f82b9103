// The gate needs one method from each agent. Anything that has it will do, so a fake is one line.

export type Topic = 'travel' | 'other';

export interface Guardrail {
  generate(options: { prompt: string }): PromiseLike<{ output: { topic: Topic } }>;
}

export interface Assistant {
  generate(options: { prompt: string }): PromiseLike<{ text: string }>;
}

export type GateResult = { allowed: true; reply: string } | { allowed: false };

/** The final signature of `guardedAsk`. An agent that is left out is the real one. */
export type Gate = (
  question: string,
  guardrail?: Guardrail,
  tripMate?: Assistant,
) => Promise<GateResult>;

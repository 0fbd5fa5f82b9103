import { Output, ToolLoopAgent } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import type { GuardedResult } from '../types.ts';

// 1: a question that is not about travel   2: one that is
const QUERY_TO_RUN = 1;

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one short sentence.',
});

// TODO 1: Take both agents as parameters, with the real ones as their defaults. With the types
// from ../types.ts, that is guardedAsk(question, guardrail?: Guardrail, tripMate?: Assistant).
export async function guardedAsk(question: string): Promise<GuardedResult> {
  const guardrail = new ToolLoopAgent({
    model,
    instructions: 'Classify the topic of the message: "travel" or "other".',
    output: Output.object({ schema: z.object({ topic: z.enum(['travel', 'other']) }) }),
  });

  // TODO 2: When the guardrail itself throws an error, block the question.
  const { output } = await guardrail.generate({ prompt: question });
  if (output.topic !== 'travel') return { allowed: false };

  const { text } = await agent.generate({ prompt: question });
  return { allowed: true, reply: text };
}

export const answer = guardedAsk;

await run(import.meta.url, answer, QUERY_TO_RUN);

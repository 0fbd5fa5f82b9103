import { Output, ToolLoopAgent } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import type { Assistant, GuardedResult, Guardrail } from '../types.ts';

// 1: a question that is not about travel   2: one that is
const QUERY_TO_RUN = 1;

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one short sentence.',
});

// TODO 1, done: the agents are parameters. The app leaves them out, and a test passes fakes.
const topicGuardrail = new ToolLoopAgent({
  model,
  instructions: 'Classify the topic of the message: "travel" or "other".',
  output: Output.object({ schema: z.object({ topic: z.enum(['travel', 'other']) }) }),
});

export async function guardedAsk(
  question: string,
  guardrail: Guardrail = topicGuardrail,
  tripMate: Assistant = agent,
): Promise<GuardedResult> {
  // TODO 2, done: a question that the guardrail could not classify is blocked.
  try {
    const { output } = await guardrail.generate({ prompt: question });
    if (output.topic !== 'travel') return { allowed: false };
  } catch {
    return { allowed: false };
  }

  const { text } = await tripMate.generate({ prompt: question });
  return { allowed: true, reply: text };
}

export const answer = guardedAsk;

await run(import.meta.url, answer, QUERY_TO_RUN);

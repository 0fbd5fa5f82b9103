import { ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';

// 1: who are you?   2: what to see in Lisbon
const QUERY_TO_RUN = 1;

// An agent is a model, plus the settings that go with every call to it.
export const agent = new ToolLoopAgent({
  model,
  // TODO 1, done: who it is, then how to reply, with a length that can be counted.
  instructions: 'You are TripMate, a travel assistant. Keep every reply under 25 words.',
  // A token is a word or a piece of one. At this many, the reply is cut off.
  maxOutputTokens: 100,
});

export async function answer(question: string): Promise<string | AsyncIterable<string>> {
  // TODO 2, done: textStream yields each piece as the model writes it.
  const result = await agent.stream({ prompt: question });
  return result.textStream;
}

// The course's own helper: it calls answer() with the query, and prints what happened.
await run(import.meta.url, answer, QUERY_TO_RUN);

import { ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';

// 1: who are you?   2: what to see in Lisbon
const QUERY_TO_RUN = 1;

// An agent is a model, plus the settings that go with every call to it.
export const agent = new ToolLoopAgent({
  model,
  // TODO 1: Write the instructions. Query 1 should then get the name TripMate,
  // and query 2 a whole reply of at most 50 words.
  instructions: '',
  // A token is a word or a piece of one. At this many, the reply is cut off.
  maxOutputTokens: 100,
});

export async function answer(question: string): Promise<string | AsyncIterable<string>> {
  // TODO 2: This waits for the last word. Return a stream of the text instead.
  // The run should then say "Reply, streamed".
  const result = await agent.generate({ prompt: question });
  return result.text;
}

// The course's own helper: it calls answer() with the query, and prints what happened.
await run(import.meta.url, answer, QUERY_TO_RUN);

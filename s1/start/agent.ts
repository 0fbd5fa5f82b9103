import { isStepCount, type ModelMessage, ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { countTokens } from '../tokens.ts';
import { getFlights, getWeather } from '../tools.ts';

// 1: a follow-up question   2: a long conversation
const QUERY_TO_RUN = 1;

// The most that a turn may begin with, in tokens. It is tiny, so that you can see it at work.
export const BUDGET = 120;

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant.',
  tools: { getWeather, getFlights },
  stopWhen: isStepCount(5),
});

/** Called once for each message. `chatId` says which traveller's conversation it belongs to. */
export async function answer(message: string, _chatId: string): Promise<string> {
  // TODO 1: Send the earlier messages too, with their tool calls and results. In query 1, "there"
  // should then be Lisbon.
  // TODO 2: Many travellers use TripMate at once. Give each chat a history of its own.
  const messages: ModelMessage[] = [{ role: 'user', content: message }];
  const result = await agent.generate({ messages: trim(messages, BUDGET) });
  return result.text;
}

/** A turn is a traveller's message, and everything that follows it up to their next one. */
export function trim(messages: ModelMessage[], budget: number): ModelMessage[] {
  if (countTokens(messages) <= budget) return messages;
  // TODO 3: Drop the oldest turns, each one whole, until the rest fits the budget. Always keep the
  // newest turn. In query 2, the number of messages sent should then stop growing.
  return messages;
}

await run(import.meta.url, answer, QUERY_TO_RUN);

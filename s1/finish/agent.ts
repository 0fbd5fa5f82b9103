import { isStepCount, type ModelMessage, ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { countTokens } from '../tokens.ts';
import { getFlights, getWeather } from '../tools.ts';

// 1: a follow-up question   2: a long conversation
const QUERY_TO_RUN = 1;

// The most that a turn may begin with, in tokens. It is tiny, so that you can see it at work.
export const BUDGET = 150;

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant.',
  tools: { getWeather, getFlights },
  stopWhen: isStepCount(5),
});

// TODO 2, done: one history for each chat. A real app would keep these in a database.
const histories = new Map<string, ModelMessage[]>();

/** Called once for each message. `chatId` says which traveller's conversation it belongs to. */
export async function answer(message: string, chatId: string): Promise<string> {
  // TODO 1, done: the history goes out with the new message, and what the agent added is kept.
  const history = histories.get(chatId) ?? [];
  const messages: ModelMessage[] = [...history, { role: 'user', content: message }];
  const result = await agent.generate({ messages: trim(messages, BUDGET) });
  histories.set(chatId, [...messages, ...result.responseMessages]);
  return result.text;
}

/** A turn is a traveller's message, and everything that follows it up to their next one. */
export function trim(messages: ModelMessage[], budget: number): ModelMessage[] {
  if (countTokens(messages) <= budget) return messages;
  // TODO 3, done: a cut just before a traveller's message never parts a call from its result.
  const nextTurn = messages.findIndex(({ role }, index) => index > 0 && role === 'user');
  if (nextTurn === -1) return messages;
  return trim(messages.slice(nextTurn), budget);
}

await run(import.meta.url, answer, QUERY_TO_RUN);

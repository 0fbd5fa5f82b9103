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
  // TODO 3, done: a cut between turns never parts a call from its result.
  const turns = splitIntoTurns(messages);
  while (turns.length > 1 && countTokens(turns.flat()) > budget) {
    turns.shift();
  }
  return turns.flat();
}

function splitIntoTurns(messages: ModelMessage[]): ModelMessage[][] {
  const turns: ModelMessage[][] = [];
  for (const message of messages) {
    if (message.role === 'user') turns.push([]);
    turns.at(-1)?.push(message);
  }
  return turns;
}

await run(import.meta.url, answer, QUERY_TO_RUN);

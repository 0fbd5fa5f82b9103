import { isStepCount, ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { type Card, questionsIn } from '../cards.ts';
import { tools } from '../tools.ts';

// 1: three questions that all work   2: three questions, one of which fails
const QUERY_TO_RUN = 1;

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Reply in one short sentence.',
  tools,
  stopWhen: isStepCount(2),
});

/** Answers one question in two model calls: a tool, then the reply. It throws if no tool helped. */
async function ask(question: string): Promise<Card> {
  const { toolResults, text } = await agent.generate({ prompt: question });
  if (!toolResults[0]) throw new Error(`No tool could answer "${question}"`);
  // The offline router writes no prose, so there the tool's result stands in for it.
  return { question, reply: text || JSON.stringify(toolResults[0].output) };
}

/** One card for each question in the message, in the order they were asked. */
export async function answer(message: string): Promise<Card[]> {
  const questions = questionsIn(message);

  // TODO 1: Start every question before you wait for any. Query 1 should then show all three
  // tool calls before the first reply.
  // TODO 2: Give a question that fails a card of its own, { question, error }, and keep the rest.
  // Query 2 should then return three cards.
  const cards: Card[] = [];
  for (const question of questions) {
    cards.push(await ask(question));
  }
  return cards;
}

await run(import.meta.url, answer, QUERY_TO_RUN);

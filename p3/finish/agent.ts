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

  // TODO 1, done: map calls ask for every question at once, and nothing waits until Promise.all.
  // TODO 2, done: each promise catches its own failure, so Promise.all never sees one.
  const pending = questions.map((question) =>
    ask(question).catch((error: unknown): Card => ({ question, error: String(error) })),
  );
  return Promise.all(pending);
}

await run(import.meta.url, answer, QUERY_TO_RUN);

import { cosineSimilarity, embed, embedMany, isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { embeddingModel } from '../../shared/embedding.ts';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { type Passage, POLICIES } from '../policies.ts';

// 1: a heavy suitcase   2: a kitten   3: wifi, which no policy covers
const QUERY_TO_RUN = 1;

// TODO 1: Return the passage of POLICIES that is nearest to the question in meaning, or undefined
// if even that one is far from it. Embed the passages once, and not again for each question.
export async function findPassage(question: string): Promise<Passage | undefined> {
  return undefined;
}

// TODO 2: Write a tool around findPassage, describe it, and give it to the agent. When there is
// no passage, its result should say so. Query 1 should then be answered from the policy.
export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Reply in one short sentence.',
  tools: {},
  stopWhen: isStepCount(4),
});

export async function answer(question: string): Promise<string> {
  // TODO 3: Add the source of each passage that the tool returned to the reply. If it returned
  // none, say that the policies do not cover the question, whatever the model wrote.
  const { text, content } = await agent.generate({ prompt: question });
  if (content.some((part) => part.type === 'tool-error'))
    return 'The search failed. Please try again.';
  return text;
}

await run(import.meta.url, answer, QUERY_TO_RUN);

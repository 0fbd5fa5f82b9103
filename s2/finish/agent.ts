import { cosineSimilarity, embed, embedMany, isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { embeddingModel } from '../../shared/embedding.ts';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { type Passage, POLICIES } from '../policies.ts';

// 1: a heavy suitcase   2: a kitten   3: wifi, which no policy covers
const QUERY_TO_RUN = 1;

// TODO 1, done: the best score wins, if it stands far enough above the average.
const FLOOR = 0.17;
let passageVectors: number[][] | undefined;

/** Gemini embeds a question and a passage differently. Other models ignore this. */
const asType = (taskType: string) => ({
  model: embeddingModel,
  providerOptions: { google: { taskType } },
});

export async function findPassage(question: string): Promise<Passage | undefined> {
  const values = POLICIES.map(({ text }) => text);
  passageVectors ??= (await embedMany({ ...asType('RETRIEVAL_DOCUMENT'), values })).embeddings;
  const { embedding } = await embed({ ...asType('RETRIEVAL_QUERY'), value: question });
  const scores = passageVectors.map((vector) => cosineSimilarity(embedding, vector));
  const best = Math.max(...scores);
  // Unrelated texts score 0.1 on one model and 0.7 on another, so the scale begins at the average.
  const average = scores.reduce((sum, score) => sum + score) / scores.length;
  return (best - average) / (1 - average) >= FLOOR ? POLICIES[scores.indexOf(best)] : undefined;
}

// TODO 2, done: retrieval is a tool like any other, and "nothing found" is one of its results.
const searchPolicies = tool({
  description:
    "Returns the passage of TripMate's policies that answers a question. " +
    'Use it when someone asks what is allowed, what it costs, or what the rules are.',
  inputSchema: z.object({ question: z.string().describe("The traveller's exact words") }),
  execute: async ({ question }) => (await findPassage(question)) ?? 'No policy covers this.',
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Reply in one short sentence.',
  tools: { searchPolicies },
  stopWhen: isStepCount(4),
});

export async function answer(question: string): Promise<string> {
  // TODO 3, done: the sources come from the tool's results, so the model cannot make one up.
  const { text, content, staticToolResults } = await agent.generate({ prompt: question });
  if (content.some((part) => part.type === 'tool-error'))
    return 'The search failed. Please try again.';
  const sources = staticToolResults.flatMap(({ output }) =>
    typeof output === 'string' ? [] : [output.source],
  );
  if (sources.length === 0) return "TripMate's policies do not cover that.";
  return `${text} (Source: ${[...new Set(sources)].join(', ')})`;
}

await run(import.meta.url, answer, QUERY_TO_RUN);

import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';

// 1: one city   2: two cities   3: a city that the tool does not know
const QUERY_TO_RUN = 1;

// A tool is a function that the model may ask for. You will write one in f4.
const getWeather = tool({
  description: 'Returns the weather forecast for a city: temperature and rain.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => weatherIn(city),
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one sentence.',
  tools: { getWeather },
  // TODO 1, done: a call, a retry and a reply take three steps. Five leaves room, and still ends.
  stopWhen: isStepCount(5),
});

interface Receipt {
  reply: string;
  // The offline router uses no tokens, so it leaves these undefined.
  inputTokens: number | undefined;
  outputTokens: number | undefined;
}

export async function answer(question: string): Promise<Receipt> {
  const result = await agent.generate({ prompt: question });
  // TODO 2, done: result.usage adds up every step.
  const { inputTokens, outputTokens } = result.usage;
  return { reply: result.text, inputTokens, outputTokens };
}

await run(import.meta.url, answer, QUERY_TO_RUN);

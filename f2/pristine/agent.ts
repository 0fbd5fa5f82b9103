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
  // TODO 1: Let the loop reach a reply, even when the model needs a second try at the tool.
  // A model that never stops asking must get no more than 10 calls.
  stopWhen: isStepCount(1),
});

interface Receipt {
  reply: string;
  // The offline router uses no tokens, so it leaves these undefined.
  inputTokens: number | undefined;
  outputTokens: number | undefined;
}

export async function answer(question: string): Promise<Receipt> {
  const result = await agent.generate({ prompt: question });
  // TODO 2: Once the loop goes round, this undercounts. Make it agree with the run's totals.
  const { inputTokens, outputTokens } = result.finalStep.usage;
  return { reply: result.text, inputTokens, outputTokens };
}

await run(import.meta.url, answer, QUERY_TO_RUN);

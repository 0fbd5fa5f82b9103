import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';

// 1: Oslo   2: Dublin   3: a city that the data lacks
const QUERY_TO_RUN = 1;

// TODO 1, done: the model reads the description and the schema. Only your program runs execute.
const getWeather = tool({
  description: 'Returns the weather forecast for a city: the sky and the temperature.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => weatherIn(city),
});

export const agent = new ToolLoopAgent({
  model,
  instructions:
    'You are TripMate, a travel assistant. Give the sky and the temperature in °C, in one sentence.',
  // TODO 2, done: the key is the name that the model calls it by.
  tools: { getWeather },
  stopWhen: isStepCount(5),
});

await run(import.meta.url, agent, QUERY_TO_RUN);

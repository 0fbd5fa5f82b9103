import { type JSONValue, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../shared/model.ts';
import { localTime, weatherIn } from '../shared/tripmate/sample-data.ts';

export const instructions = 'You are TripMate, a travel assistant. Answer in one sentence.';

const inputSchema = z.object({ city: z.string() });

/** These have no `execute`, so the SDK hands each call back to you, unrun. */
export const tools = {
  getWeather: tool({
    description: 'Returns the weather forecast for a city: temperature and rain.',
    inputSchema,
  }),
  getTime: tool({ description: 'Returns the local time in a city.', inputSchema }),
};

interface Call {
  toolName: keyof typeof tools;
  input: { city: string };
}

/** Runs the code behind a call. It throws for a city that it does not know. */
export async function runTool({ toolName, input }: Call): Promise<JSONValue> {
  const lookUp = { getWeather: weatherIn, getTime: localTime }[toolName];
  return { ...lookUp(input.city) };
}

/** The SDK's own loop. Its tools have an `execute`, so it runs them itself. */
export const agent = new ToolLoopAgent({
  model,
  instructions,
  tools: {
    getWeather: tool({
      ...tools.getWeather,
      execute: (input) => runTool({ toolName: 'getWeather', input }),
    }),
    getTime: tool({
      ...tools.getTime,
      execute: (input) => runTool({ toolName: 'getTime', input }),
    }),
  },
});

import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { faresBetween, localTime, weatherIn } from '../../shared/tripmate/sample-data.ts';

// 1: what to pack   2: a flight's price   3: the capital of Portugal
const QUERY_TO_RUN = 1;

// The worked example. Its description gives the tool's result, then its purpose.
const getCurrentTime = tool({
  description:
    'Returns the local clock time in a city. ' +
    'Use it when someone asks what time it is there, or if it is too early or late.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => localTime(city),
});

const getWeather = tool({
  // TODO 1: Say what this tool returns and when to use it. Query 1 should then reach it.
  description: '',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => weatherIn(city),
});

const getFlights = tool({
  // TODO 2: Do the same here. Query 2 should then reach it, even with --hide-names.
  description: '',
  inputSchema: z.object({ from: z.string(), to: z.string() }),
  execute: ({ from, to }) => faresBetween(from, to),
});

// No code here chooses a tool. The model does, from the words above.
export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant.',
  tools: { getCurrentTime, getWeather, getFlights },
  stopWhen: isStepCount(5),
});

await run(import.meta.url, agent, QUERY_TO_RUN);

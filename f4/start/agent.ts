import { isStepCount, ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';

// 1: Oslo   2: Dublin   3: a city that the data lacks
const QUERY_TO_RUN = 1;

// TODO 1: Define and describe a tool, getWeather, that takes a `city` and returns its forecast.
// weatherIn(city) looks that up. Import it from '../../shared/tripmate/sample-data.ts'.

export const agent = new ToolLoopAgent({
  model,
  instructions:
    'You are TripMate, a travel assistant. Give the sky and the temperature in °C, in one sentence.',
  // TODO 2: Hand the tool to the agent. Query 1 should then report snow.
  tools: {},
  stopWhen: isStepCount(5),
});

await run(import.meta.url, agent, QUERY_TO_RUN);

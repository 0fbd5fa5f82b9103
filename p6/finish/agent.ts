import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';
import { baggageDesk, currentBooking } from '../desk.ts';

// 1: a heavy suitcase   2: the weather, which is no matter for the desk
const QUERY_TO_RUN = 1;

const askColleague = tool({
  // TODO 1, done: it says what the desk is for, as it would for any other tool.
  description:
    'Returns the fee for a bag. Use it when someone asks what their luggage or suitcase will cost.',
  inputSchema: z.object({ question: z.string().describe("The traveller's exact words") }),
  async execute({ question }, { abortSignal }) {
    // TODO 2, done: code adds the fact that it knows, so that no model has to guess it.
    const prompt = `${question} My fare is ${currentBooking().fare}.`;
    // TODO 3, done: one signal stops both agents.
    const { text } = await baggageDesk.generate({ prompt, abortSignal });
    return text;
  },
});

const getWeather = tool({
  description: 'Returns the weather forecast for a city: temperature and rain.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => weatherIn(city),
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one sentence.',
  tools: { getWeather, askColleague },
  stopWhen: isStepCount(4),
});

await run(import.meta.url, agent, QUERY_TO_RUN);

import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';
import { baggageDesk, currentBooking } from '../desk.ts';

// 1: a heavy suitcase   2: the weather, which is no matter for the desk
const QUERY_TO_RUN = 1;

const askColleague = tool({
  // TODO 1: This is all that TripMate knows of the desk. Say what it can find out, so that query 1
  // comes here and query 2 does not.
  description: '',
  inputSchema: z.object({ question: z.string().describe("The traveller's exact words") }),
  async execute({ question }) {
    // TODO 2: The desk reads only this prompt, and the fee depends on the traveller's fare. Tell it
    // the fare from currentBooking() too. Query 1 should cost 12 euros.
    // TODO 3: When the traveller cancels, the desk works on. Pass it the signal of this call.
    const { text } = await baggageDesk.generate({ prompt: question });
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

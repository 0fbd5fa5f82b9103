import { ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { cheapestFlight } from '../fares.ts';

// 1: no starting city   2: a route that we do not sell   3: a good request
const QUERY_TO_RUN = 1;

// A tool with no execute is a form: the model fills it in, and your code reads it.
const noteRoute = tool({
  description: 'Notes the two cities of a flight that someone wants to find or take.',
  inputSchema: z.object({ from: z.string(), to: z.string() }),
});

export const agent = new ToolLoopAgent({
  model,
  instructions: "Note the traveller's route.",
  tools: { noteRoute },
});

const writer = new ToolLoopAgent({
  model,
  instructions:
    'You are TripMate. Offer the traveller this flight in one sentence, with its time and price.',
});

export async function answer(request: string): Promise<string> {
  // Step 1, a model: read the route. It is undefined when the form was not filled in.
  const reading = await agent.generate({ prompt: request });
  const route = reading.staticToolCalls[0]?.input;

  // TODO 1, done: a city that is not in the request came from the model, not the traveller.
  const wasNamed = (city: string): boolean => {
    // Some models add the country, as in "Lisbon, Portugal".
    const name = city.split(',')[0]?.trim().toLowerCase();
    return !!name && request.toLowerCase().includes(name);
  };
  if (!route || !wasNamed(route.from) || !wasNamed(route.to)) {
    return 'Which city are you flying from, and to which?';
  }

  // Step 2, code: look up the fare.
  const flight = cheapestFlight(route);

  // TODO 2, done: with no fare to quote, the writer would make one up.
  if (!flight) return `Sorry, we sell no flights from ${route.from} to ${route.to}.`;

  // Step 3, a model: write the offer.
  const offer = await writer.generate({ prompt: JSON.stringify({ ...route, ...flight }) });
  return offer.text;
}

await run(import.meta.url, answer, QUERY_TO_RUN);

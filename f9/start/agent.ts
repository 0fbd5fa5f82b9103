import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { hotelsIn, mailTicket } from '../services.ts';

// 1: a full mailbox   2: a slow server   3: a long result   4: a misspelt id
const QUERY_TO_RUN = 1;

const sendTicket = tool({
  description: "Emails the ticket for a flight to the traveller's address.",
  inputSchema: z.object({ flightId: z.string().regex(/^TM-\d+$/), to: z.string() }),
  // TODO 1: This says "Sent." whatever happens. Let the model read why a send failed (query 1).
  // And have it stop waiting when its call is aborted: mailTicket takes a signal.
  async execute({ flightId, to }) {
    await mailTicket(flightId, to).catch(() => {});
    return 'Sent.';
  },
});

const listHotels = tool({
  description: 'Returns the hotels of a city, with their prices.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => hotelsIn(city),
  // TODO 2: The app's page needs every hotel, but the model does not. In 600 characters or fewer,
  // tell it how many there are, and the names and prices of the cheapest few (query 3).
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one sentence.',
  tools: { sendTicket, listHotels },
  stopWhen: isStepCount(4),
  // TODO 1, again: Give each tool a time limit of one to two seconds (query 2).

  // TODO 3: The schema refuses "tm324". Mend the letter case and the hyphen of such an id, so
  // that the call runs (query 4). For any other fault, go on returning null.
  repairToolCall: async () => null,
});

await run(import.meta.url, agent, QUERY_TO_RUN);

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
  // TODO 1, done: the SDK catches what a tool throws, and the model reads the message.
  async execute({ flightId, to }, { abortSignal }) {
    await mailTicket(flightId, to, abortSignal);
    return 'Sent.';
  },
});

const listHotels = tool({
  description: 'Returns the hotels of a city, with their prices.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => hotelsIn(city),
  // TODO 2, done: the count tells the model that it has not seen them all.
  toModelOutput({ output: hotels }) {
    const cheapest = hotels.toSorted((a, b) => a.priceEur - b.priceEur).slice(0, 3);
    const listed = cheapest.map(({ name, priceEur }) => `${name}, ${priceEur} euros`).join('; ');
    return { type: 'text', value: `There are ${hotels.length} hotels. The cheapest: ${listed}.` };
  },
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Answer in one sentence.',
  tools: { sendTicket, listHotels },
  stopWhen: isStepCount(4),
  // TODO 1, done: this aborts the signal that each tool is given.
  timeout: { toolMs: 1000 },
  // TODO 3, done: only a slip with one possible meaning is mended. The rest go back to the model.
  async repairToolCall({ toolCall }) {
    const input = toolCall.input.replace(/"tm[ -]?(\d+)"/i, '"TM-$1"');
    return input === toolCall.input ? null : { ...toolCall, input };
  },
});

await run(import.meta.url, agent, QUERY_TO_RUN);

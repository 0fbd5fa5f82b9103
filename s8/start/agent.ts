import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { chatWith } from '../chat.ts';
import { hotelIn, reserve } from '../hotels.ts';

const QUERY_TO_RUN = 1;

const findHotel = tool({
  description: 'Returns a hotel in a city. Use it when someone asks where to stay.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => hotelIn(city),
  // TODO 2: Once your task fails, find what the model lacks when it books, and let it read that.
  // The task should then pass.
  toModelOutput: ({ output: { name, priceEur } }) => ({ type: 'json', value: { name, priceEur } }),
});

const bookRoom = tool({
  description: 'Books a room. Use it when someone asks to book a hotel.',
  inputSchema: z.object({ hotelId: z.string().describe("The hotel's id, such as H-11") }),
  execute: ({ hotelId }) => reserve(hotelId),
});

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant.',
  tools: { findHotel, bookRoom },
  toolApproval: { bookRoom: 'user-approval' },
  stopWhen: isStepCount(5),
});

export const answer = chatWith(agent);

await run(import.meta.url, answer, QUERY_TO_RUN);

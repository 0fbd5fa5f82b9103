// TODO 1, done: a model, three tools, and an agent that asks before it books.
import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { approvalSecret, resultsInCallOrder } from '../kit/approvals.ts';
import { chooseModel } from '../kit/model.ts';
import { forecastFor, hotelIn, reserve } from '../kit/travel.ts';

const getWeather = tool({
  description:
    'Returns the weather forecast for a city. Use it when someone asks what to pack or wear.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => forecastFor(city),
});

const findHotel = tool({
  description:
    'Returns a hotel in a city, with its hotelId and price. Use it when someone asks where to stay or sleep.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => hotelIn(city),
});

const bookRoom = tool({
  description: 'Books a room and charges the traveller. Takes the hotelId of a hotel.',
  inputSchema: z.object({ hotelId: z.string() }),
  // A browser can send the same approval twice. The call's id is the same both times.
  execute: ({ hotelId }, { toolCallId }) => reserve(hotelId, toolCallId),
});

export const agent = new ToolLoopAgent({
  // This is local(), from 'toolschool/local', unless a setting names Ollama or Gemini.
  model: await chooseModel(),
  instructions: 'You are TripMate, a travel assistant.',
  tools: { getWeather, findHotel, bookRoom },
  toolApproval: { bookRoom: 'user-approval' },
  // An approval comes back from the browser. Signed, it cannot be made up or edited there.
  experimental_toolApprovalSecret: approvalSecret(),
  prepareStep: resultsInCallOrder,
  stopWhen: isStepCount(6),
});

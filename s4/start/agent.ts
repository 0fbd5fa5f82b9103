import { isStepCount, type ModelMessage, ToolLoopAgent, type ToolSet, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { createSearch } from '../../shared/search.ts';
import { catalogue } from '../catalogue.ts';
import { chatWith } from '../chat.ts';

// 1: medicine at night   2: an adapter, then "And in Tokyo?"   3: somewhere to leave a suitcase
const QUERY_TO_RUN = 1;

const getLkrSites = tool({
  // TODO 3: The search cannot find this tool. Describe it in the words that travellers use.
  description: 'Returns sites from the LKR feed.',
  inputSchema: z.object({ city: z.string() }),
  execute: () => 'Luggage lockers at the central station, 6 euros a day.',
});

const tools: ToolSet = { ...catalogue, getLkrSites };

// TODO 1: Write a function that gets the messages, searches the tools for the traveller's latest
// one, and returns the names of the best four. Query 1 should then cost far fewer tokens.

// TODO 2: A follow-up, as in query 2, has no words to search by. Keep the tool that was called
// most recently on the list too.

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Reply in one short sentence.',
  tools,
  // TODO 1: Before each step, offer the model only the tools that your function names.
  stopWhen: isStepCount(4),
});

export const answer = chatWith(agent);

await run(import.meta.url, answer, QUERY_TO_RUN);

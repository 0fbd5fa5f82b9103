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
  // TODO 3, done: the search matches words, so it has several that people use for this need.
  description:
    'Returns luggage lockers in a city, with their prices. ' +
    'Use it when someone asks where to leave or store a suitcase or bags for a few hours.',
  inputSchema: z.object({ city: z.string() }),
  execute: () => 'Luggage lockers at the central station, 6 euros a day.',
});

const tools: ToolSet = { ...catalogue, getLkrSites };

// TODO 1, done: one search serves every request, so the tools are indexed only once.
const search = createSearch();

function latestQuestion(messages: ModelMessage[]): string {
  const content = messages.findLast(({ role }) => role === 'user')?.content ?? '';
  if (typeof content === 'string') return content;
  return content.map((part) => (part.type === 'text' ? part.text : '')).join(' ');
}

// TODO 2, done: "And in Tokyo?" finds nothing by its words, but it needs the same tool again.
function latestTools(messages: ModelMessage[]): string[] {
  const results = messages.findLast((message) => message.role === 'tool')?.content ?? [];
  return results.flatMap((part) => (part.type === 'tool-result' ? [part.toolName] : []));
}

async function shortlist(messages: ModelMessage[]): Promise<string[]> {
  const ranked = await search({ query: latestQuestion(messages), tools });
  return [...ranked.slice(0, 4), ...latestTools(messages)];
}

export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are TripMate, a travel assistant. Reply in one short sentence.',
  tools,
  // TODO 1, done: the agent keeps all its tools, and the model is sent only the active ones.
  prepareStep: async ({ messages }) => ({ activeTools: await shortlist(messages) }),
  stopWhen: isStepCount(4),
});

export const answer = chatWith(agent);

await run(import.meta.url, answer, QUERY_TO_RUN);

import { Mastra } from '@mastra/core';
import { Agent } from '@mastra/core/agent';
import { createTool } from '@mastra/core/tools';
import { z } from 'zod';
import { FIND, FINE, INSTRUCTIONS, never } from './library.mjs';

export const set = {
  find: createTool({
    id: 'find-book',
    description: FIND,
    inputSchema: z.object({ title: z.string() }),
    execute: never,
  }),
  fine: createTool({
    id: 'charge-fine',
    description: FINE,
    inputSchema: { type: 'object', properties: { cents: { type: 'number' } }, required: ['cents'] },
    requireApproval: ({ cents }) => cents > 100,
    execute: never,
  }),
};
const make = (id, more) =>
  new Agent({ id, name: id, model: 'openai/none', instructions: INSTRUCTIONS, ...more });

export const agent = make('desk', { tools: set });
export const dynamic = make('night', { tools: () => set, instructions: () => [INSTRUCTIONS] });
export const lead = make('lead', {
  agents: { desk: make('desk', { description: 'Lends books.' }) },
});
export const app = new Mastra({
  agents: { registered: make('front', { tools: set }) },
  logger: false,
});

import { Agent, handoff, tool, webSearchTool } from '@openai/agents';
import { z } from 'zod';
import { FIND, FINE, INSTRUCTIONS, never } from './library.mjs';

export const list = [
  tool({
    name: 'find',
    description: FIND,
    parameters: z.object({ title: z.string() }),
    execute: never,
  }),
  tool({
    name: 'fine',
    description: FINE,
    parameters: { type: 'object', properties: { cents: { type: 'number' } }, required: ['cents'] },
    strict: false,
    needsApproval: async (_run, { cents }) => cents > 100,
    isEnabled: ({ runContext }) => runContext.context.isStaff === true,
    execute: never,
  }),
];
const off = tool({
  name: 'burn',
  description: '',
  parameters: z.object({}),
  isEnabled: false,
  execute: never,
});
const archive = new Agent({ name: 'Old archive', handoffDescription: 'Keeps maps.' });

export const agent = new Agent({
  name: 'Desk',
  instructions: () => INSTRUCTIONS,
  tools: [...list, off, webSearchTool()],
});
export const lead = new Agent({
  name: 'Lead',
  tools: [archive.asTool({ toolName: 'ask', toolDescription: 'Asks the archive.' })],
  handoffs: [archive, handoff(agent, { toolNameOverride: 'to_desk' })],
});
export const handoffAsSent = [handoff(archive).getHandoffAsFunctionTool()];

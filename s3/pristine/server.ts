import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { hotelIn, transferIn } from '../travel-data.ts';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'tripmate', version: '1.0.0' });

  server.registerTool(
    'htl_query',
    {
      // TODO 1: Describe it for a model that has never heard of this table. Clients already use
      // the name, so keep that. Query 1 should then reach the tool.
      description: 'Runs a query on the HTL table.',
      inputSchema: z.object({ city: z.string() }),
    },
    ({ city }) => ({ content: [{ type: 'text', text: JSON.stringify(hotelIn(city)) }] }),
  );

  // TODO 3: Register a tool named airport_transfer. It takes a city, and returns what transferIn
  // gives for it. Query 2 should then reach it. (TODO 2 is in agent.ts.)

  return server;
}

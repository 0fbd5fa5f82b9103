import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { hotelIn, transferIn } from '../travel-data.ts';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'tripmate', version: '1.0.0' });

  server.registerTool(
    'htl_query',
    {
      // TODO 1, done: it speaks of what a traveller gets, and not of how the server finds it.
      description:
        'Returns a hotel in a city, with its price for a night. ' +
        'Use it when someone asks where to stay or sleep, or needs a room.',
      inputSchema: z.object({ city: z.string() }),
    },
    ({ city }) => ({ content: [{ type: 'text', text: JSON.stringify(hotelIn(city)) }] }),
  );

  // TODO 3, done: a name, the words that a model reads, and the function that the server runs.
  server.registerTool(
    'airport_transfer',
    {
      description:
        "Returns the train from a city's airport to its centre, with the time and the fare. " +
        'Use it when someone asks how to get into town after landing.',
      inputSchema: z.object({ city: z.string() }),
    },
    ({ city }) => ({ content: [{ type: 'text', text: JSON.stringify(transferIn(city)) }] }),
  );

  return server;
}

// A real MCP client and the learner's real server, joined in memory, where a check can watch.

import { createMCPClient, type MCPClient, type MCPTransport } from '@ai-sdk/mcp';
import { InMemoryTransport, type McpServer } from '@modelcontextprotocol/server';
import { ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { type AgentModule, importFrom } from '../../src/course/kit.ts';

export interface ClientModule extends AgentModule {
  askThrough(transport: MCPTransport, question: string): Promise<string>;
}

export async function serverIn(folder: string): Promise<McpServer> {
  const module = await importFrom<{ createServer(): McpServer }>(folder, 'server.ts');
  return module.createServer();
}

export async function lineTo(server: McpServer): Promise<MCPTransport> {
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await server.connect(serverEnd);
  // The two SDKs each declare their own type for the same messages.
  return clientEnd as MCPTransport;
}

/** Uses the server as a stranger would, with none of the learner's client code. */
export async function asStranger<T>(
  folder: string,
  use: (client: MCPClient) => Promise<T>,
): Promise<T> {
  const client = await createMCPClient({ transport: await lineTo(await serverIn(folder)) });
  try {
    return await use(client);
  } finally {
    await client.close();
  }
}

const getWeather = tool({
  description: 'Returns the weather forecast for a city: temperature and rain.',
  inputSchema: z.object({ city: z.string() }),
});

/** An agent with a tool of its own, the server's tools, and no instructions. */
export async function strangersAgent(folder: string): Promise<AgentModule['agent']> {
  const served = await asStranger(folder, (client) => client.tools());
  return new ToolLoopAgent({
    model,
    tools: { getWeather, ...served },
  }) as unknown as AgentModule['agent'];
}

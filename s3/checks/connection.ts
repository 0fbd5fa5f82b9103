// A real MCP client and the learner's real server, joined in memory, where a check can watch.
import { join } from 'node:path';
import { createMCPClient, type MCPClient, type MCPTransport } from '@ai-sdk/mcp';
import { InMemoryTransport, type McpServer } from '@modelcontextprotocol/server';
import { importUserFile } from '../../src/base/import-user-file.ts';
import { type AgentModule, mendingAdvice } from '../../src/course/load-agent.ts';

export interface ClientModule extends AgentModule {
  askThrough(transport: MCPTransport, question: string): Promise<string>;
}

export async function serverIn(folder: string): Promise<McpServer> {
  const file = join(folder, 'server.ts');
  const module = await importUserFile<{ createServer(): McpServer }>(file, mendingAdvice(folder));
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

import { fileURLToPath } from 'node:url';
import { createMCPClient, type MCPTransport } from '@ai-sdk/mcp';
import { StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio';
import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { weatherIn } from '../../shared/tripmate/sample-data.ts';

// 1: a bed in Rome   2: from Lisbon's airport into town
const QUERY_TO_RUN = 1;

// The agent's own tool. The others come from server.ts, where TODOs 1 and 3 are.
const getWeather = tool({
  description: 'Returns the weather forecast for a city: temperature and rain.',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => weatherIn(city),
});

export async function askThrough(transport: MCPTransport, question: string): Promise<string> {
  // TODO 2, done: the server says which tools there are, and `finally` runs however the try ends.
  const client = await createMCPClient({ transport });
  try {
    const agent = new ToolLoopAgent({
      model,
      instructions: 'You are TripMate, a travel assistant. Reply in one short sentence.',
      // Your own come last, so that a server's tool of the same name cannot replace one.
      tools: { ...(await client.tools()), getWeather },
      stopWhen: isStepCount(4),
    });
    const { text } = await agent.generate({ prompt: question });
    return text;
  } finally {
    await client.close();
  }
}

/** Starts the server as a program of its own, as any MCP client would. */
export function answer(question: string): Promise<string> {
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const program = { command: process.execPath, args: ['--import', 'tsx', 'main.ts'], cwd };
  return askThrough(new StdioMCPTransport(program), question);
}

await run(import.meta.url, answer, QUERY_TO_RUN);

// The program that a client starts. MCP's messages travel on its stdin and stdout.
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createServer } from './server.ts';

await createServer().connect(new StdioServerTransport());

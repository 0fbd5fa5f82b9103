// The program that a client starts. MCP's messages travel on its stdin and stdout.
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createServer } from './server.ts';

serveStdio(createServer);

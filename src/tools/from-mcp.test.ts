import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratch } from '../testing/fixtures.ts';
import { loadMcpTools } from './from-mcp.ts';

// Its second page is behind an empty cursor, and lists a tool for each of its variables.
const program = join(scratch().folder, 'server.cjs');
writeFileSync(
  program,
  `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const tools = Object.keys(process.env).map((name) => ({ name, inputSchema: { type: 'object' } }));
    const result = {
      initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
      'tools/list': params?.cursor === '' ? { tools } : { tools: [], nextCursor: '' },
    }[method];
    const answer = result ? { result } : { error: { code: -32601, message: 'Unknown' } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
  });`,
);
const server = `TYPED=1 "${process.execPath}" "${program}"`;

test('a server gets the usual variables and the named ones, and an empty cursor is followed', async () => {
  for (const name of ['MCP_TOKEN', 'DATABASE_URL', 'NAMED']) vi.stubEnv(name, 'made-up');
  vi.stubEnv('MCP_ENV', 'NAMED');
  const names = (await loadMcpTools({ server })).tools.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['PATH', 'NAMED', 'TYPED']));
  expect(names.join()).not.toMatch(/MCP_TOKEN|DATABASE_URL/);
});

test('a named variable that is not set is reported', async () => {
  vi.stubEnv('MCP_ENV', 'NO_SUCH_VARIABLE');
  await expect(loadMcpTools({ server })).rejects.toThrow(/names NO_SUCH_VARIABLE/);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

test('the server answers server/discover', async () => {
  const main = fileURLToPath(new URL('../finish/main.ts', import.meta.url));
  const server = spawn(process.execPath, ['--import', 'tsx', main]);
  onTestFinished(() => void server.kill());
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'test', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const request = { jsonrpc: '2.0', id: 1, method: 'server/discover', params: { _meta } };
  server.stdin.write(`${JSON.stringify(request)}\n`);
  const [line] = await once(server.stdout, 'data');
  expect(JSON.parse(line).result.supportedVersions).toContain('2026-07-28');
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import command from '../../../scripts/studio.ts';
import { neutralName } from '../../model/hide-names.ts';
import { serve } from '../../testing/serve.ts';
import { SHOP_CASES, SHOP_TOOLS } from '../testing/shop.ts';
import { MAX_BODY_MEGABYTES } from './guards.ts';
import { MAX_TOOLS } from './project.ts';
import { type RunningServer, startServer } from './server.ts';
import { startStudio } from './studio.ts';

const folder = mkdtempSync(join(tmpdir(), 'studio '));
const [tools, cases] = [join(folder, 'tools.json'), join(folder, 'cases.csv')];
const options = { tools, cases, model: { provider: 'offline' }, port: 0 };
let studio: RunningServer;

beforeAll(async () => {
  writeFileSync(tools, JSON.stringify(SHOP_TOOLS));
  writeFileSync(cases, SHOP_CASES);
  studio = await startStudio(options);
});

afterAll(() => {
  studio.close();
  rmSync(folder, { recursive: true });
});

// fetch would tidy the path and refuse to set Host.
function send(path, { body, headers } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  headers = { 'content-type': 'application/json', ...headers };
  return new Promise((resolve, reject) => {
    request(studio.url, { path, method, headers }, async (response) =>
      resolve({
        status: response.statusCode,
        headers: response.headers,
        text: await text(response),
      }),
    )
      .on('error', reject)
      .end(body);
  });
}

async function call(name, input) {
  return JSON.parse((await send(`/api/${name}`, { body: JSON.stringify(input) })).text);
}

test.each(['/', '/studio.js', '/styles.css', '/icon.svg'])('serves %s', async (path) => {
  const { status, headers, text } = await send(path);
  expect(status).toBe(200);
  expect(text).not.toBe('');
  expect(headers['content-security-policy']).toContain("default-src 'none'");
});

test.each([
  '/package.json',
  '/../../../package.json',
  '/%2e%2e/server.ts',
  '/main.tsx',
  '/.env',
  '/api/overview',
])('does not serve %s', async (path) => {
  expect((await send(path)).status).toBe(404);
});

test('refuses a foreign Host or Origin, and accepts its own', async () => {
  const statusWith = async (headers) =>
    (await send('/api/overview', { body: '{}', headers })).status;
  const local = `localhost:${studio.port}`;
  expect(await statusWith({ origin: studio.url })).toBe(200);
  expect(await statusWith({ host: local, origin: `http://${local}` })).toBe(200);
  expect(await statusWith({ host: `other.example:${studio.port}` })).toBe(403);
  expect(await statusWith({ origin: 'https://other.example' })).toBe(403);
  expect(await statusWith({ origin: `http://127.0.0.1:${studio.port + 1}` })).toBe(403);
  expect(await statusWith({ origin: 'null' })).toBe(403);
  expect((await send('/', { headers: { host: 'other.example' } })).status).toBe(403);
});

test.each([
  ['a form', '/api/csv', '[]', { 'content-type': 'text/plain' }, 415],
  ['broken JSON', '/api/csv', '[', {}, 400],
  ['the wrong shape', '/api/route', '{"cases":1}', {}, 400],
  ['a path for a subject', '/api/project', JSON.stringify({ subject: tools }), {}, 400],
  ['an answer to nothing', '/api/answer', '{"id":"x","answer":true}', {}, 400],
  ['an inherited name', '/api/constructor', '{}', {}, 404],
  ['too much', '/api/csv', ' '.repeat(MAX_BODY_MEGABYTES * 2 ** 20 + 1), {}, 413],
])('refuses %s, with a cause and a fix', async (_name, path, body, headers, status) => {
  const response = await send(path, { body, headers });
  expect(response.status).toBe(status);
  expect(Object.keys(JSON.parse(response.text).problem)).toEqual(['cause', 'fix']);
});

test('takes another port when one is busy', async () => {
  const busy = await serve(() => {});
  const second = await startServer({ assets: new Map(), api: {} }, busy.port);
  onTestFinished(() => Promise.all([busy.close(), second.close()]));
  expect(second.port).not.toBe(busy.port);
  expect((await fetch(second.url)).status).toBe(404);
  expect(busy.requests).toEqual([]);
});

test('follows the source file, keeps the last good tools, and removes a key', async () => {
  const first = (await call('project', { subject: 'own' })).result;
  expect(first.loaded.cases).toHaveLength(3);
  expect((await call('project', { subject: 'own', known: first.stamp })).result).toBeNull();

  writeFileSync(tools, '[{');
  const broken = (await call('project', { subject: 'own', known: first.stamp })).result;
  expect(broken.problem.cause).toContain('tools.json');
  expect(broken.loaded).toEqual(first.loaded);

  vi.stubEnv('GEMINI_API_KEY', 'made-up-key-123');
  const leaky = SHOP_TOOLS.map((tool) => ({ ...tool, description: 'Uses made-up-key-123.' }));
  writeFileSync(tools, JSON.stringify(leaky));
  const { loaded, problem } = (await call('project', { subject: 'own' })).result;
  expect(problem).toBeUndefined();
  expect(loaded.id).toBe(first.loaded.id);
  expect(loaded.catalogue.tools[0].description).toBe('Uses [key removed].');
});

test('gives the evidence under the real names when they are hidden', async () => {
  const { result } = await call('route', {
    catalogue: { tools: SHOP_TOOLS },
    cases: [{ request: 'Track parcel A-1042', tool: 'lookUp' }],
    hideNames: true,
  });
  expect(result[0].decision).toMatchObject({ status: 'decided', tool: 'lookUp' });
  expect(result[0].decision.evidence.words[0].tool).toBe('lookUp');
  expect(JSON.stringify(result)).not.toContain(neutralName(0));
});

test('never passes the router off as the model', async () => {
  const input = { subject: 'own', catalogue: { tools: SHOP_TOOLS }, cases: [], hideNames: false };
  expect((await call('ask', input)).problem.cause).toContain('no language model');
});

test('does not start on bad arguments', async () => {
  const many = join(folder, 'many.json');
  const copies = Array.from({ length: MAX_TOOLS + 1 }, (_, n) => ({
    ...SHOP_TOOLS[0],
    name: `t${n}`,
  }));
  writeFileSync(many, JSON.stringify(copies));
  const refusal = (message) => ({ exitStatus: 2, message: expect.stringContaining(message) });
  await expect(startStudio({ ...options, tools: many, cases: undefined })).rejects.toMatchObject(
    refusal('up to'),
  );
  await expect(startStudio({ ...options, cases: 'gone.csv' })).rejects.toMatchObject(
    refusal('gone.csv'),
  );
  await expect(command.run(['--port', '70000'])).rejects.toMatchObject(refusal('not a port'));
});

import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { activity } from '../../../base/activity.ts';
import { closedAddress, sendJson, serve } from '../../../testing/serve.ts';
import { recipeOnHub } from './hub-gguf.ts';
import { fetchModel, isOnDisk, pathOf } from './obtain.ts';

const BYTES = Buffer.from('GGUF, or near enough. '.repeat(5000));
const FILE = {
  name: 'm.gguf',
  bytes: BYTES.length,
  sha256: createHash('sha256').update(BYTES).digest('hex'),
};
const RECIPE = {
  name: 'm.gguf',
  licence: 'MIT',
  repository: 'o/r',
  revision: 'abc',
  downloads: [FILE],
  gguf: FILE,
};

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'toolschool models '));
  vi.stubEnv('TOOLSCHOOL_MODELS', folder);
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy']) {
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
  }
  return () => rmSync(folder, { recursive: true });
});

function sendRest({ headers }, response) {
  response.writeHead(206).end(BYTES.subarray(Number(/\d+/.exec(headers.range)[0])));
}

/** Answers its first requests in these ways, and the rest properly. */
async function useHub(...firstAnswers) {
  const hub = await serve((request, response) =>
    (firstAnswers.shift() ?? sendRest)(request, response),
  );
  onTestFinished(hub.close);
  vi.stubEnv('HF_ENDPOINT', hub.url);
  return hub;
}

function dropHalfway(_request, response) {
  response.writeHead(206, { 'content-length': BYTES.length });
  response.write(BYTES.subarray(0, 50_000), () => setTimeout(() => response.destroy(), 100));
}

test('it says what it fetches, takes the pinned revision, and keeps only the model', async () => {
  const hub = await useHub();
  const notices = [];
  const listen = (text) => notices.push(text);
  activity.on('notice', listen);
  await fetchModel(RECIPE).finally(() => activity.off('notice', listen));
  expect(notices[0]).toMatch(/o\/r.*1 MB.*MIT/);
  expect(notices[0]).toContain(folder);
  expect(notices.at(-1)).toContain('100%');
  expect(hub.requests.map(({ path }) => path)).toEqual(['/o/r/resolve/abc/m.gguf']);
  expect(readdirSync(folder)).toEqual(['m.gguf']);
});

test('a lost connection resumes where it stopped', async () => {
  const hub = await useHub(dropHalfway);
  await expect(fetchModel(RECIPE)).rejects.toMatchObject({
    exitStatus: 3,
    fix: expect.stringMatching(/goes on/),
  });
  expect(existsSync(pathOf(RECIPE))).toBe(false);
  await fetchModel(RECIPE);
  expect(hub.requests[1].headers.range).toBe('bytes=50000-');
  expect(await isOnDisk(RECIPE)).toBe(true);
});

test('a mirror that ignores the range starts the file again', async () => {
  await useHub(dropHalfway, (_request, response) => response.end(BYTES));
  await expect(fetchModel(RECIPE)).rejects.toThrow();
  await fetchModel(RECIPE);
  expect(await isOnDisk(RECIPE)).toBe(true);
});

test.each([
  [
    /web page/,
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>'),
  ],
  [/offered 7 bytes/, (response) => response.end('Blocked')],
  [/answered 403/, (response) => response.writeHead(403).end()],
  [/arrived damaged/, (response) => response.end(Buffer.alloc(BYTES.length))],
])('%s is named, leaves no model, and does not spoil the next try', async (cause, answer) => {
  await useHub((_request, response) => answer(response));
  await expect(fetchModel(RECIPE)).rejects.toThrow(cause);
  expect(existsSync(pathOf(RECIPE))).toBe(false);
  await fetchModel(RECIPE);
  expect(await isOnDisk(RECIPE)).toBe(true);
});

test.runIf(existsSync('/dev/full'))('a full disk is named', async () => {
  await useHub();
  mkdirSync(join(folder, 'm.gguf.download'));
  symlinkSync('/dev/full', join(folder, 'm.gguf.download', 'm.gguf'));
  await expect(fetchModel(RECIPE)).rejects.toThrow(/no room left/);
});

test('a damaged model is not taken for one, and is fetched again', async () => {
  await useHub();
  writeFileSync(pathOf(RECIPE), Buffer.from(BYTES).fill(0, 100, 101));
  expect(await isOnDisk(RECIPE)).toBe(false);
  await fetchModel(RECIPE);
  expect(readFileSync(pathOf(RECIPE))).toEqual(BYTES);
});

test("two at once download it once, even past a killed command's lock", async () => {
  const hub = await useHub();
  mkdirSync(`${pathOf(RECIPE)}.lock`);
  utimesSync(`${pathOf(RECIPE)}.lock`, 0, 0);
  await fetchModel(RECIPE);
  rmSync(pathOf(RECIPE));
  await Promise.all([fetchModel(RECIPE), fetchModel(RECIPE)]);
  expect(hub.requests).toHaveLength(2);
});

test('it goes through the proxy that the environment names', async () => {
  const hub = await useHub();
  const proxy = createServer().on('connect', (_request, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(hub.port, '127.0.0.1')).pipe(socket);
  });
  await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void proxy.close());
  vi.stubEnv('HF_ENDPOINT', await closedAddress());
  vi.stubEnv('HTTP_PROXY', `http://127.0.0.1:${proxy.address().port}`);
  await fetchModel(RECIPE);
  expect(hub.requests).toHaveLength(1);
});

test.each([
  [undefined, 'x-Q4_K_M.gguf'],
  ['f16', 'x-F16.gguf'],
  ['Q2', /has no Q2 file/],
])('in a repository, the size %s finds %s', async (size, wanted) => {
  const names = [
    'README.md',
    'x-BF16.gguf',
    'x-F16.gguf',
    'x-Q8_0.gguf',
    'x-Q4_K_M.gguf',
    '../up-Q2.gguf',
  ];
  const siblings = names.map((rfilename) => ({ rfilename, lfs: { sha256: 'ab', size: 1 } }));
  await useHub((_request, response) => sendJson(response, 200, { sha: 'abc', siblings }));
  const found = await recipeOnHub('o/r', size, 'o/r.gguf').then(({ name }) => name, String);
  expect(found).toMatch(wanted);
});

import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { streamText } from 'ai';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { activity } from '../base/activity.ts';
import { withCache } from './cache.ts';
import { withFacts } from './connection.ts';
import { defineModel, replyOf, textOf, toolCallPart } from './define-model.ts';
import { openReplyStore } from './reply-store.ts';

let folder = '';
let notices = [];
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'toolschool-cache-'));
  notices = [];
  vi.spyOn(activity, 'emit').mockImplementation((_event, text) => notices.push(text));
});
afterEach(() => {
  rmSync(folder, { recursive: true });
});

const said = (text, modelVersion) => withFacts(replyOf([{ type: 'text', text }]), { modelVersion });
const files = () => readdirSync(folder).map((name) => join(folder, name));
const TOOLS = [{ type: 'function', name: 'ping', inputSchema: {} }];

/** A new run, on a model that gives `reply` to everything. */
function runOf(reply, { fresh, at = folder, ...source } = {}) {
  const generate = vi.fn(async () => reply);
  const live = defineModel({ provider: 'test', modelId: 'm' }, generate);
  const connection = { model: live, source: { kind: 'live', id: 'test:m', ...source } };
  const { model } = withCache(connection, at, { fresh });
  async function ask(text = 'Hi') {
    const prompt = [{ role: 'user', content: [{ type: 'text', text }] }];
    return textOf((await model.doGenerate({ prompt, tools: TOOLS })).content);
  }
  return { model, ask, generate };
}

test('fresh replaces the stored reply, and asks once for a request that recurs', async () => {
  await runOf(said('old')).ask();
  expect(await runOf(said('unasked')).ask()).toBe('old');
  const fresh = runOf(said('new'), { fresh: true });
  expect([await fresh.ask(), await fresh.ask()]).toEqual(['new', 'new']);
  expect(fresh.generate).toHaveBeenCalledOnce();
  expect(await runOf(said('unasked')).ask()).toBe('new');
});

test.each([
  ['empty', said(' ')],
  ['cut', { ...said('Half a'), finishReason: { unified: 'length' } }],
  ['unfinished', { ...said('Half a'), finishReason: { unified: 'other' } }],
  ['a call as text', said('ping({})')],
  ['an invented tool', replyOf([toolCallPart('pong', {})])],
])(
  'a reply that is %s is not kept, and the one before it does not come back',
  async (_name, reply) => {
    await runOf(said('old')).ask();
    await runOf(reply, { fresh: true }).ask();
    expect(await runOf(said('new')).ask()).toBe('new');
  },
);

test("a reply from a new version retires the old version's", async () => {
  await runOf(said('old', 'v1')).ask('a');
  await runOf(said('new', 'v2')).ask('b');
  const next = runOf(said('newer', 'v2'));
  expect([await next.ask('a'), await next.ask('b')]).toEqual(['newer', 'new']);
});

test.each([[{ digest: 'other' }], [{ uncached: true }]])('%j is another model', async (source) => {
  await runOf(said('old')).ask();
  expect(await runOf(said('new'), source).ask()).toBe('new');
});

test('a stream is kept with its reasoning, and comes back as one', async () => {
  const thought = replyOf([{ type: 'reasoning', text: 'Hm.' }, ...said('Yes.').content]);
  await streamText({ model: runOf(thought).model, prompt: 'Hi' }).text;
  const again = streamText({ model: runOf(said('unasked')).model, prompt: 'Hi' });
  expect([await again.reasoningText, await again.text]).toEqual(['Hm.', 'Yes.']);
});

test.each([
  '{"version":2,"key":"half',
  'null',
  '\0\0\0',
  '{"version":2,"model":"m","key":"k","reply":{"content":[null]}}',
])('the damaged line %j costs one notice, and no other reply', async (line) => {
  await runOf(said('kept')).ask();
  appendFileSync(files()[0], `\n${line}`);
  expect([await runOf(said('new')).ask(), await runOf(said('new')).ask()]).toEqual([
    'kept',
    'kept',
  ]);
  expect(notices).toEqual([expect.stringContaining('damaged line')]);
});

test('a folder that cannot be written costs one notice', async () => {
  writeFileSync(join(folder, 'file'), '');
  const { ask } = runOf(said('Yes.'), { at: join(folder, 'file', 'cache') });
  expect([await ask('a'), await ask('b')]).toEqual(['Yes.', 'Yes.']);
  expect(notices).toEqual([expect.stringContaining('Cannot write')]);
});

test('a key is not written', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'a-key-for-tests');
  await runOf(said('It is a-key-for-tests.')).ask();
  expect(readFileSync(files()[0], 'utf8')).toContain('It is [key removed].');
});

test('a full file drops its oldest replies', async () => {
  const store = await openReplyStore(folder);
  // One key always belongs in the same file, which holds a 256th of the 64 MB.
  for (let model = 0; model < 40; model++) store.set(`${model}`, 'key', said('x'.repeat(10_000)));
  expect(statSync(files()[0]).size).toBeLessThanOrEqual(256 * 1024);
  const reopened = await openReplyStore(folder);
  const kept = Array.from({ length: 40 }, (_, model) => Boolean(reopened.get(`${model}`, 'key')));
  expect(kept.map(Number).join('')).toMatch(/^0+1{19,}$/);
});

test("version 1's file is converted whole, its later lines winning", async () => {
  const line = (key, text) => JSON.stringify({ version: 1, key, reply: said(text) });
  const old = [line('a', 'first'), 'damaged', line('b', 'Olá'), line('a', 'second')];
  writeFileSync(join(folder, 'ollama-m-0123abcd.jsonl'), old.join('\r\n'));
  await openReplyStore(folder);
  const store = await openReplyStore(folder);
  const texts = ['a', 'b'].map((key) => textOf(store.get('ollama-m-0123abcd', key).content));
  expect(texts).toEqual(['second', 'Olá']);
  expect(files().join()).not.toContain('0123abcd');
  expect(notices).toHaveLength(1);
});

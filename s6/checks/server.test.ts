import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../kit/server.ts';
import { start } from '../kit/start.ts';

const said = (role, ...parts) => ({ id: role, role, parts });
const HELLO = { type: 'text', text: 'Hello' };
const body = JSON.stringify({ messages: [said('user', HELLO)] });

async function served(route = () => new Response('Hello')) {
  const server = await serve(route, 0);
  onTestFinished(server.close);
  return server.url;
}

test('it listens on the loopback address only', async () => {
  expect(new URL(await served()).hostname).toBe('127.0.0.1');
});

test.each([
  ['its own page', {}, 200],
  ['another site', { origin: 'https://elsewhere.example' }, 403],
  ['another name for this machine', { host: 'elsewhere.example' }, 403],
  ['an oversized body', { 'content-length': '1000001' }, 413],
  ['a body of unknown size', { 'transfer-encoding': 'chunked' }, 411],
])('a post from %s', async (_name, headers, status) => {
  const route = vi.fn(() => new Response('Hello'));
  const post = request(`${await served(route)}/api/chat`, { method: 'POST', headers }).end(body);
  const [response] = await once(post, 'response');
  post.destroy();
  expect(response.statusCode).toBe(status);
  expect(route).toHaveBeenCalledTimes(status === 200 ? 1 : 0);
});

test("a route's error stays in the terminal, and the server lives on", async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const url = await served(() => Promise.reject(new Error('a secret')));
  const response = await fetch(`${url}/api/chat`, { method: 'POST', body });
  expect([response.status, await response.text()]).toEqual([
    500,
    expect.not.stringContaining('secret'),
  ]);
  expect(log).toHaveBeenCalledOnce();
  expect((await fetch(url)).status).toBe(200);
});

test('the route learns that the reader has left', async () => {
  const onAbort = vi.fn();
  const url = await served(({ signal }) => {
    signal.addEventListener('abort', onAbort);
    return new Response(
      new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(1)) }),
    );
  });
  const response = await fetch(`${url}/api/chat`, { method: 'POST', body });
  await response.body.cancel();
  await vi.waitFor(() => expect(onAbort).toHaveBeenCalled(), 30_000);
});

test('a port that is taken is named, with the fix', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.stubEnv('PORT', new URL(await served()).port);
  expect(await start(() => new Response())).toBe(false);
  expect(log.mock.calls.join()).toMatch(/is in use.*PORT=/);
});

const UNANSWERED = { type: 'tool-findHotel', toolCallId: 'c', state: 'input-available', input: {} };

test.each([
  ['{', /not JSON/],
  ['null', /"messages"/],
  [{ messages: [] }, /not chat messages/],
  [{ messages: [{ role: 'user', content: 'Hello' }] }, /not chat messages/],
  [{ messages: [said('system', HELLO)] }, /system message/],
  [{ messages: [said('assistant', UNANSWERED), said('user', HELLO)] }, /no result/],
])('the body %j gets a 400, with the cause', async (bad, cause) => {
  const body = typeof bad === 'string' ? bad : JSON.stringify(bad);
  const response = await fetch(`${await served()}/api/chat`, { method: 'POST', body });
  expect([response.status, await response.text()]).toEqual([400, expect.stringMatching(cause)]);
});

test('an agent with no secret is not served', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(await start(() => new Response(), { settings: {} })).toBe(false);
  expect(log.mock.calls.join()).toMatch(/no secret/);
});

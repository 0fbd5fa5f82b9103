// A small web server for the chat: the page at /, and your route at /api/chat.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { isToolUIPart, safeValidateUIMessages, TypeValidationError } from 'ai';

export type Route = (request: Request) => Response | Promise<Response>;

export interface ChatServer {
  url: string;
  close(): void;
}

const MAX_BODY_BYTES = 1_000_000;

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const refuse = (status: number, why: string): Response => new Response(why, { status });
const file = (type: string, body?: string): Response =>
  new Response(body, { headers: { 'content-type': `${type}; charset=utf-8` } });

async function bundlePage(): Promise<string | undefined> {
  const { build } = await import('esbuild');
  const options = { bundle: true, minify: true, write: false, jsx: 'automatic' } as const;
  const { outputFiles } = await build({ entryPoints: [here('page.tsx')], ...options });
  return outputFiles[0]?.text;
}

/** Any site that is open in your browser can send requests to a port on your machine. */
function isFromOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const isOwnHost = ['127.0.0.1', 'localhost'].some(
    (name) => host === new URL(`http://${name}:${socket.localPort}`).host,
  );
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

/** Why a body is no conversation, if it is not. */
async function faultOf(body: string): Promise<string | undefined> {
  let messages: unknown;
  try {
    messages = JSON.parse(body)?.messages;
  } catch {
    return 'The body is not JSON.';
  }
  if (!Array.isArray(messages)) return 'The body needs a list named "messages".';
  const checked = await safeValidateUIMessages({ messages });
  if (!checked.success)
    return `These are not chat messages. ${checked.error.message.slice(0, 500)}`;
  if (checked.data.some(({ role }) => role === 'system'))
    return 'A page may not send a system message.';
  const earlier = checked.data.slice(0, -1).flatMap(({ parts }) => parts.filter(isToolUIPart));
  const open = earlier.find(({ state }) =>
    ['input-available', 'approval-responded'].includes(state),
  );
  return open && `The call ${open.toolCallId} has no result, so no message can follow it.`;
}

async function respond(
  route: Route,
  from: IncomingMessage,
  signal: AbortSignal,
): Promise<Response> {
  if (!isFromOwnPage(from)) return refuse(403, 'This server answers only its own page.');
  const url = new URL(from.url ?? '/', `http://${from.headers.host}`);
  const asked = `${from.method} ${url.pathname}`;
  if (asked === 'GET /') return file('text/html', await readFile(here('index.html'), 'utf8'));
  if (asked === 'GET /page.js') return file('text/javascript', await bundlePage());
  if (asked !== 'POST /api/chat') return refuse(404, 'The chat is at POST /api/chat.');

  const size = from.headers['content-length'];
  if (size === undefined) return refuse(411, 'Send a Content-Length header.');
  if (Number(size) > MAX_BODY_BYTES) return refuse(413, 'The conversation is over 1 MB.');
  const headers = from.headers as Record<string, string>;
  const body = await text(from);
  const fault = await faultOf(body);
  if (fault) return refuse(400, fault);
  return route(new Request(url, { method: 'POST', headers, body, signal }));
}

async function handle(route: Route, from: IncomingMessage, to: ServerResponse): Promise<void> {
  const hangUp = new AbortController();
  to.on('close', () => to.writableFinished || hangUp.abort());
  const response = await respond(route, from, hangUp.signal).catch((error: unknown) => {
    if (TypeValidationError.isInstance(error))
      return refuse(400, "A tool call in these messages does not fit its tool's schema.");
    console.error(error);
    return refuse(500, "The route failed. The server's terminal says why.");
  });
  to.writeHead(response.status, {
    ...Object.fromEntries(response.headers),
    'x-frame-options': 'DENY',
  });
  to.flushHeaders();
  // Each piece goes out as soon as the route has written it.
  await pipeline((response.body ?? []) as AsyncIterable<Uint8Array>, to);
}

/** Listens on the loopback address, which only this machine can reach. Port 0 takes a free one. */
export async function serve(route: Route, port: number): Promise<ChatServer> {
  const server = createServer((from, to) => handle(route, from, to).catch(() => to.destroy()));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}`,
    close: () => server.close().closeAllConnections(),
  };
}

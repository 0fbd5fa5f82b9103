import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { tryParseJson } from '../base/json.ts';

export interface Received {
  path: string;
  headers: IncomingMessage['headers'];
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever went over the wire.
  body: any;
}

export interface TestServer {
  url: string;
  port: number;
  requests: Received[];
  close(): Promise<void>;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** A real HTTP server on a free loopback port. */
export async function serve(
  handle: (request: Received, response: ServerResponse) => void,
): Promise<TestServer> {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const body = tryParseJson(await text(request).catch(() => ''));
    const received = { path: request.url ?? '', headers: request.headers, body };
    requests.push(received);
    handle(received, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    requests,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The address of a server that has just closed, so that a connection to it is refused. */
export async function closedAddress(): Promise<string> {
  const server = await serve(() => {});
  await server.close();
  return server.url;
}

import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, InputError, UserError } from '../../base/errors.ts';
import { withoutKeys } from '../../base/settings.ts';
import { reportError } from '../../views/terminal/output.ts';
import type { Asset } from './assets.ts';
import { type Endpoint, type Line, problemOf } from './endpoint.ts';
import { Refusal, readJsonBody, refuseStrangers, SAFE_HEADERS } from './guards.ts';

const LOOPBACK = '127.0.0.1';
const PORTS_TO_TRY = 20;
const LAST_PORT = 65_535;

export interface Site {
  assets: Map<string, Asset>;
  api: Record<string, Endpoint>;
}

export interface RunningServer {
  url: string;
  port: number;
  close(): void;
}

function statusOf(error: unknown): number {
  return error instanceof Refusal ? error.status : error instanceof UserError ? 400 : 500;
}

async function respond(
  { assets, api }: Site,
  session: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader('studio-session', session);
  const leaving = new AbortController();
  response.on('close', () => leaving.abort());
  const send = (line: Line, status = 200): void => {
    if (response.writableEnded) return;
    if (!response.headersSent) {
      response.writeHead(status, { ...SAFE_HEADERS, 'content-type': 'application/x-ndjson' });
    }
    response.write(`${withoutKeys(JSON.stringify(line))}\n`);
  };

  try {
    refuseStrangers(request);
    const [path = ''] = (request.url ?? '').split('?');
    const name = path.replace(/^\/api\//, '');
    const asset = request.method === 'GET' ? assets.get(path) : undefined;
    const handle = request.method === 'POST' && Object.hasOwn(api, name) ? api[name] : undefined;
    if (asset) {
      response.writeHead(200, { ...SAFE_HEADERS, 'content-type': asset.type }).write(asset.text);
    } else if (handle) {
      const input = (await readJsonBody(request)) as never; // The endpoint checks it.
      const emit = (event: unknown): void => send({ event });
      send({ result: (await handle(input, { emit, signal: leaving.signal })) ?? null });
    } else {
      throw new Refusal(404, 'The Studio has no such page.', 'Open the address that it printed.');
    }
  } catch (error) {
    if (leaving.signal.aborted) return;
    if (!(error instanceof UserError)) reportError(error);
    send({ problem: problemOf(error) }, statusOf(error));
  }
  response.end();
}

/** Takes the next port along when one is busy, so that the address stays the same from day to day. */
async function listen(server: Server, firstPort: number): Promise<void> {
  const nearby = Array.from({ length: PORTS_TO_TRY }, (_, step) => firstPort + step);
  for (const port of [...nearby.filter((each) => each <= LAST_PORT), 0]) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return;
    } catch (error) {
      const code = codeOf(error);
      // Windows says EACCES of a port that it has reserved.
      if (port !== 0 && (code === 'EADDRINUSE' || code === 'EACCES')) continue;
      throw new InputError(
        `The Studio cannot listen on ${LOOPBACK} (${code}).`,
        'Check that a firewall or sandbox allows local servers.',
      );
    }
  }
}

export async function startServer(site: Site, wantedPort: number): Promise<RunningServer> {
  // It tells a page that is still open that another server now has the port.
  const session = crypto.randomUUID();
  const server = createServer((request, response) => respond(site, session, request, response));
  await listen(server, wantedPort);
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${LOOPBACK}:${port}`,
    port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

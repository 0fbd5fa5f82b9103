import type { IncomingMessage } from 'node:http';
import { InputError } from '../../base/errors.ts';
import { tryParseJson } from '../../base/json.ts';

export const MAX_BODY_MEGABYTES = 2;

/** A request that the Studio will not serve, with the HTTP status that says why. */
export class Refusal extends InputError {
  readonly status: number;

  constructor(status: number, cause: string, fix: string) {
    super(cause, fix);
    this.status = status;
  }
}

/** On every response. The page can load nothing but the Studio's own files, and cannot be framed. */
export const SAFE_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/**
 * Any site that the user has open can send requests to a loopback port, and can point its own name
 * at 127.0.0.1 to read the replies. The first shows in Origin, and the second in Host.
 */
export function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const { host = '', origin } = headers;
  const ours = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  if (ours.includes(host) && (origin === undefined || origin === `http://${host}`)) return;
  throw new Refusal(403, 'The Studio answers only its own page.', `Open http://${ours[0]}`);
}

export async function readJsonBody(request: IncomingMessage): Promise<unknown> {
  // A form on another site cannot send this type.
  if (request.headers['content-type']?.split(';')[0] !== 'application/json') {
    throw new Refusal(415, 'The body is not marked as JSON.', 'Send it as application/json.');
  }
  const chunks: Buffer[] = [];
  let room = MAX_BODY_MEGABYTES * 1024 * 1024;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    room -= chunk.length;
    if (room < 0) break;
    chunks.push(chunk);
  }
  if (room < 0) {
    request.resume(); // A browser reads the refusal only once it has finished sending.
    throw new Refusal(
      413,
      `The drafts and requests are over the Studio's limit of ${MAX_BODY_MEGABYTES} MB.`,
      'Shorten them, or use "toolschool lab", which takes larger files.',
    );
  }
  const body = tryParseJson(Buffer.concat(chunks).toString());
  if (body === undefined) throw new Refusal(400, 'The body is not JSON.', 'Reload the page.');
  return body;
}

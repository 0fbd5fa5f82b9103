// Requests to the Hugging Face hub, or to the mirror that HF_ENDPOINT names.
import { createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { codeOf, InputError, ModelError, messageOf } from '../../../base/errors.ts';
import { setting } from '../../../base/settings.ts';
import type { KnownFile, Recipe } from './recipe.ts';

const SILENCE_LIMIT_MS = 30_000;
export const NETWORK_FIX =
  'Check your connection, and HTTPS_PROXY or HF_ENDPOINT if your network needs one. Then run it again: the download goes on from where it stopped.';

export function hubAddress(): URL {
  const address = setting('HF_ENDPOINT') ?? 'https://huggingface.co';
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) {
    return new URL(address.replace(/\/*$/, '/'));
  }
  throw new InputError(
    'HF_ENDPOINT is not a web address.',
    'Begin it with https://, or remove it.',
  );
}

function lostConnection(error: unknown): ModelError {
  const why = codeOf(error) ?? messageOf(Object(error).cause ?? error);
  return new ModelError(`The connection to ${hubAddress().host} failed (${why}).`, NETWORK_FIX);
}

export async function askHub(path: string, headers?: Record<string, string>): Promise<Response> {
  const url = new URL(path, hubAddress());
  let response: Response;
  try {
    // Node's own fetch takes no notice of HTTPS_PROXY.
    const dispatcher = new EnvHttpProxyAgent({
      headersTimeout: SILENCE_LIMIT_MS,
      bodyTimeout: SILENCE_LIMIT_MS,
    });
    response = await fetch(url, { headers, dispatcher });
  } catch (error) {
    throw lostConnection(error);
  }
  if (response.ok && !response.headers.get('content-type')?.includes('html')) return response;
  await response.body?.cancel();
  if (response.ok) {
    throw new ModelError(
      `${url.host} sent a web page in place of a file, as a proxy or a network's sign-in page does.`,
      `Sign in to the network with a browser. ${NETWORK_FIX}`,
    );
  }
  throw new ModelError(
    `${url.host} answered ${response.status} for ${url.pathname}.`,
    `The hub must have that model, open to all. ${NETWORK_FIX}`,
  );
}

/** Adds to `path` what it still lacks of the file, and reports how many bytes it then has. */
export async function download(
  { repository, revision }: Recipe,
  { name, bytes }: KnownFile,
  path: string,
  onProgress: (bytes: number) => void,
): Promise<void> {
  let held = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (held >= bytes) return;
  const response = await askHub(`${repository}/resolve/${revision}/${encodeURI(name)}`, {
    range: `bytes=${held}-`,
  });
  // A mirror that knows nothing of ranges sends the whole file.
  if (response.status !== 206) held = 0;
  const length = response.headers.has('content-encoding')
    ? null
    : response.headers.get('content-length');
  if (length !== null && Number(length) !== bytes - held) {
    await response.body?.cancel();
    throw new ModelError(
      `${hubAddress().host} offered ${length} bytes for ${name}, where ${bytes - held} were due. A proxy may have answered in its place.`,
      NETWORK_FIX,
    );
  }
  const file = createWriteStream(path, { flags: held > 0 ? 'a' : 'w' });
  let lost: unknown;
  await pipeline(async function* () {
    try {
      for await (const chunk of response.body ?? []) {
        yield chunk;
        held += chunk.length;
        if (held > bytes) return;
        onProgress(held);
      }
    } catch (error) {
      // Not thrown here, so that what has arrived is still written.
      lost = error;
    }
  }, file);
  if (held < bytes) throw lostConnection(lost ?? 'it ended early');
}

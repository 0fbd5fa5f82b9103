import { type CallFacts, withFacts } from './connection.ts';
import type { CallOptions, Reply } from './define-model.ts';
import type { CallModel } from './streams.ts';

interface WatchedCall {
  params: CallOptions;
  facts: CallFacts;
}

// A provider gives `fetch` nothing of a call but its signal, and each call has one of its own.
const calls = new WeakMap<AbortSignal, WatchedCall>();

/** Makes the call, and adds to its reply whatever the provider's `fetch` noted about it. */
export async function watchCall(
  params: CallOptions & { abortSignal: AbortSignal },
  call: CallModel,
): Promise<Reply> {
  const facts: CallFacts = {};
  calls.set(params.abortSignal, { params, facts });
  return withFacts(await call(params), facts);
}

/** The call that a request belongs to. */
export function callBehind(init?: RequestInit): WatchedCall {
  return (init?.signal && calls.get(init.signal)) || { params: { prompt: [] }, facts: {} };
}

/** Notes the request's path and body, for `--raw`. A key is only ever in a header. */
export const watchedFetch: typeof fetch = (url, init) => {
  const wire = { path: new URL(String(url)).pathname, body: JSON.parse(String(init?.body)) };
  callBehind(init).facts.wire = wire;
  // A redirect would carry the key to a server that nobody chose.
  return fetch(url, { ...init, redirect: 'error' });
};

import { createHash } from 'node:crypto';
import { wrapLanguageModel } from 'ai';
import { type Connection, factsOf, type Source, withFacts } from './connection.ts';
import type { Reply } from './define-model.ts';
import { openReplyStore, type ReplyStore } from './reply-store.ts';
import { requestKey, requestOf } from './request.ts';
import { eachCall } from './streams.ts';
import { isUnusable } from './unusable.ts';

// A model's newest reply is also kept under this key, to show which version it now is.
const LATEST = 'latest';

/** Whether `withCache` keeps this model's replies. Only live ones are worth keeping. */
export function isCached({ kind, uncached }: Source): boolean {
  return kind === 'live' && !uncached;
}

/** A tag that is pulled again may be another model, so its digest is part of the name. */
function cacheNameOf({ id, digest }: Source): string {
  const identity = createHash('sha256').update(`${id} ${digest}`).digest('hex');
  return `${id.replace(/[^\w.-]/g, '-').slice(0, 80)}-${identity.slice(0, 8)}`;
}

/** The reply without the request that it answered, which would be most of its size. */
function toKeep(whole: Reply, ms: number): Reply {
  const { content, finishReason, usage } = whole;
  const { wire: _wire, ...facts } = factsOf(whole);
  return withFacts({ content, finishReason, usage, warnings: [] }, { ms, ...facts });
}

function versionOf(reply: Reply | undefined): string | undefined {
  return reply && factsOf(reply).modelVersion;
}

/**
 * Answers a request that the same model has already had from disk. Each reply is saved as it
 * arrives, so a stopped run resumes where it was. With `fresh`, the model is asked again and its
 * new reply replaces the stored one.
 */
export function withCache(
  connection: Connection,
  folder: string,
  { fresh = false }: { fresh?: boolean } = {},
): Connection {
  const { model, source } = connection;
  if (!isCached(source)) return connection;
  const name = cacheNameOf(source);
  const renewed = new Set<string>();
  let latest: { version?: string } | undefined;
  let opening: Promise<ReplyStore> | undefined;

  const middleware = eachCall(async (params, call) => {
    opening ??= openReplyStore(folder);
    const store = await opening;
    const key = requestKey(requestOf(params));
    // When an alias moves to a new version, the replies of the old one are retired.
    latest ??= { version: versionOf(store.get(name, LATEST)) };
    const known = fresh && !renewed.has(key) ? undefined : store.get(name, key);
    const isCurrent = known && versionOf(known) === (latest.version ?? versionOf(known));
    if (isCurrent && !isUnusable(known, params)) return withFacts(known, { cached: true });

    const started = performance.now();
    const reply = await call(params);
    const kept = toKeep(reply, Math.round(performance.now() - started));
    if (fresh) renewed.add(key);
    const version = versionOf(reply);
    if (version && version !== latest.version) {
      latest = { version };
      store.set(name, LATEST, kept);
    }
    if (!isUnusable(reply, params)) store.set(name, key, kept);
    else if (store.get(name, key)) store.set(name, key, null);
    return reply;
  });
  return { ...connection, model: wrapLanguageModel({ model, middleware }) };
}

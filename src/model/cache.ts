import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { activity } from '../base/activity.ts';
import { codeOf } from '../base/errors.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { withoutKeys } from '../base/settings.ts';
import { type Connection, factsOf, withFacts } from './connection.ts';
import { around, type Reply } from './define-model.ts';
import { requestKey, requestOf } from './request.ts';

// Raise it when a provider's default settings change: old replies then no longer match.
const CACHE_VERSION = 1;

function readEntries(file: string): Map<string, Reply> {
  const entries = new Map<string, Reply>();
  for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
    const entry = tryParseJson(line);
    // A line that a crash left unfinished costs one model call and nothing else.
    if (!isRecord(entry) || entry.version !== CACHE_VERSION || !isRecord(entry.reply)) continue;
    entries.set(String(entry.key), entry.reply as Reply);
  }
  return entries;
}

/**
 * Answers a request that the same model has already had from disk. Each reply is saved as it
 * arrives, so a stopped run resumes where it was. Only live models are worth caching.
 */
export function withCache({ model, source }: Connection, folder: string): Connection {
  if (source.kind !== 'live') return { model, source };
  // A tag that is pulled again may be another model, so its digest is part of the name.
  const identity = createHash('sha256').update(`${source.id} ${source.digest}`).digest('hex');
  const file = join(
    folder,
    `${source.id.replace(/[^\w.-]/g, '-').slice(0, 80)}-${identity.slice(0, 8)}.jsonl`,
  );
  const entries = readEntries(file);
  let canWrite = true;

  function save(key: string, whole: Reply): void {
    const { content, finishReason, usage } = whole;
    const { wire: _wire, ...facts } = factsOf(whole);
    const reply = withFacts({ content, finishReason, usage, warnings: [] }, facts);
    entries.set(key, reply);
    if (!canWrite) return;
    try {
      mkdirSync(folder, { recursive: true });
      const line = JSON.stringify({ version: CACHE_VERSION, key, reply });
      appendFileSync(file, `\n${withoutKeys(line)}`);
    } catch (error) {
      canWrite = false;
      activity.emit('notice', `Cannot write ${file} (${codeOf(error)}), so replies are not kept.`);
    }
  }

  const cached = around(model, async (options, next) => {
    const key = requestKey(requestOf(options));
    const known = entries.get(key);
    if (known) return withFacts(known, { cached: true });
    const reply = await next(options);
    save(key, reply);
    return reply;
  });
  return { model: cached, source };
}

// Replies on disk, one JSON line each, oldest first. They are spread over many small files by
// their key, so that a run reads only the files of the requests that it makes.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { activity } from '../base/activity.ts';
import { codeOf, messageOf } from '../base/errors.ts';
import { writeAtomically } from '../base/files/write-atomically.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { withoutKeys } from '../base/settings.ts';
import type { Reply } from './define-model.ts';

// Raise it when the format or a provider's default settings change.
const VERSION = 2;
const FILES = 256;
const CACHE_BYTES = 64 * 1024 * 1024;
const FILE_BYTES = CACHE_BYTES / FILES;
// Version 1 had one file for each model, named as the model is here.
const VERSION_1_FILE = /^(.+-[0-9a-f]{8})\.jsonl$/;

export interface ReplyStore {
  get(model: string, key: string): Reply | undefined;
  /** `null` forgets the reply. */
  set(model: string, key: string, reply: Reply | null): void;
}

interface Entry {
  version: number;
  model: string;
  key: string;
  reply: Reply | null;
}

function isReply(reply: unknown): reply is Reply {
  if (!isRecord(reply) || !Array.isArray(reply.content) || !isRecord(reply.usage)) return false;
  const isPart = (part: unknown): boolean =>
    isRecord(part) &&
    (part.type !== 'text' || typeof part.text === 'string') &&
    (part.type !== 'tool-call' || [part.toolName, part.input].every((v) => typeof v === 'string'));
  const { finishReason, usage } = reply;
  return (
    reply.content.every(isPart) &&
    [finishReason, usage.inputTokens, usage.outputTokens].every(isRecord)
  );
}

function entryOf(line: string): Entry | undefined {
  const entry = tryParseJson(line);
  const isWhole =
    isRecord(entry) &&
    typeof entry.key === 'string' &&
    (entry.reply === null || isReply(entry.reply));
  return isWhole ? (entry as unknown as Entry) : undefined;
}

/** Says each kind of trouble once. None of it is more than a notice: the model can be asked again. */
function noticeOnce(): (kind: string, text: string) => void {
  const said = new Set<string>();
  return (kind, text) => {
    if (!said.has(kind)) activity.emit('notice', text);
    said.add(kind);
  };
}

export async function openReplyStore(folder: string): Promise<ReplyStore> {
  const notice = noticeOnce();
  const files = new Map<string, Map<string, string>>();

  const fileOf = (key: string): string =>
    join(folder, `replies-${createHash('sha256').update(key).digest('hex').slice(0, 2)}.jsonl`);

  function attempt(verb: 'read' | 'write', work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      const cost = verb === 'read' ? 'the model is asked again' : 'new replies are not kept';
      notice(
        verb,
        `Cannot ${verb} the cache in ${folder} (${codeOf(error) ?? messageOf(error)}), so ${cost}.`,
      );
      return false;
    }
  }

  function noticeDamage(): void {
    notice(
      'damage',
      `The cache in ${folder} had a damaged line, so one reply may be asked for again.`,
    );
  }

  /** A file's lines by model and key, oldest first. A later line replaces an earlier one. */
  function read(file: string): Map<string, string> {
    const lines = new Map<string, string>();
    let isDamaged = false;
    attempt('read', () => {
      const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
      for (const line of text.split('\n').filter((each) => each.trim())) {
        const entry = entryOf(line);
        const id = `${entry?.model} ${entry?.key}`;
        lines.delete(id);
        if (entry?.reply) lines.set(id, line);
        isDamaged ||= !entry;
      }
    });
    if (isDamaged) {
      noticeDamage();
      attempt('write', () => writeAtomically(file, [...lines.values()].join('\n')));
    }
    return lines;
  }

  function linesOf(file: string): Map<string, string> {
    const lines = files.get(file) ?? read(file);
    files.set(file, lines);
    return lines;
  }

  /** Leaves a quarter of the file free, so that it is not rewritten for every reply. */
  function dropOldest(file: string): void {
    const kept: string[] = [];
    let room = FILE_BYTES * 0.75;
    for (const line of [...read(file).values()].reverse()) {
      room -= Buffer.byteLength(line) + 1;
      if (room >= 0) kept.unshift(line);
    }
    writeAtomically(file, kept.join('\n'));
    files.delete(file);
  }

  function append(file: string, lines: string[]): boolean {
    return attempt('write', () => {
      if (!existsSync(file)) mkdirSync(folder, { recursive: true });
      // The line break comes first, so that a line which a crash left unfinished spoils no other.
      appendFileSync(file, lines.map((line) => `\n${line}`).join(''));
      if (statSync(file).size > FILE_BYTES) dropOldest(file);
    });
  }

  /** Moves a version 1 file's replies into the store, as far as they fit, a batch at a time. */
  async function migrate(oldFile: string, model: string): Promise<void> {
    const start = Math.max(0, statSync(oldFile).size - CACHE_BYTES);
    let batch = new Map<string, string[]>();
    let batchBytes = 0;
    let isSaved = true;
    let beginsMidLine = start > 0;
    const flush = (): void => {
      for (const [file, lines] of batch) isSaved &&= append(file, lines);
      [batch, batchBytes] = [new Map(), 0];
    };
    for await (const line of createInterface({ input: createReadStream(oldFile, { start }) })) {
      const entry = entryOf(line);
      if (!entry && line.trim() && !beginsMidLine) noticeDamage();
      beginsMidLine = false;
      if (entry?.version !== 1) continue;
      const file = fileOf(entry.key);
      const lines = batch.get(file) ?? [];
      lines.push(JSON.stringify({ ...entry, version: VERSION, model }));
      batch.set(file, lines);
      batchBytes += line.length;
      if (batchBytes > CACHE_BYTES / 32) flush();
    }
    flush();
    if (isSaved) attempt('write', () => rmSync(oldFile, { force: true }));
  }

  let names: string[] = [];
  attempt('read', () => {
    if (existsSync(folder)) names = readdirSync(folder);
  });
  for (const name of names) {
    const model = VERSION_1_FILE.exec(name)?.[1];
    if (!model) continue;
    await migrate(join(folder, name), model).catch((error: unknown) =>
      notice(
        'read',
        `Cannot read ${join(folder, name)} (${codeOf(error)}), so the model is asked again.`,
      ),
    );
  }

  return {
    get(model, key) {
      const entry = entryOf(linesOf(fileOf(key)).get(`${model} ${key}`) ?? '');
      return (entry?.version === VERSION && entry.reply) || undefined;
    },
    set(model, key, reply) {
      const file = fileOf(key);
      const line = withoutKeys(JSON.stringify({ version: VERSION, model, key, reply }));
      files.get(file)?.set(`${model} ${key}`, line);
      append(file, [line]);
    },
  };
}

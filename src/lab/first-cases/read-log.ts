import { InputError } from '../../base/errors.ts';
import { readText } from '../../base/files/read-text.ts';
import { isRecord, tryParseJson } from '../../base/json.ts';
import { shortPath } from '../../base/paths.ts';
import { pathAsTyped } from '../../base/workspace.ts';
import { parseJson } from '../parse-json.ts';
import { type LoggedTurn, loggedTurns } from './log-turns.ts';

export interface Conversation {
  /** Such as "log.jsonl, line 4". */
  place: string;
  turns: LoggedTurn[];
  /** Why it has no turns. */
  problem?: string;
}

interface LogRecord {
  place: string;
  /** Undefined for a line that is not JSON. */
  value: unknown;
}

const LOG_MEGABYTES = 50;
const REQUEST_KEYS = [
  ...['messages', 'contents', 'input', 'prompt', 'question', 'query'],
  ...['request', 'request_body', 'requestBody', 'req', 'body', 'params'],
];
const REPLY_KEYS = [
  'response',
  'response_body',
  'responseBody',
  'res',
  'reply',
  'result',
  'output',
];
const SYSTEM_KEYS = ['system', 'instructions'];

/** A proxy often logs a body as a string. */
function unquoted(value: unknown): unknown {
  return typeof value === 'string' && /^\s*[[{]/.test(value)
    ? (tryParseJson(value) ?? value)
    : value;
}

function isMessage(value: unknown): boolean {
  // Anthropic's reply has a role too, and is joined to its request like any other reply.
  return isRecord(value) && typeof value.role === 'string' && !('stop_reason' in value);
}

function firstFound(places: unknown[], find: (place: unknown) => unknown[]): unknown[] {
  return places.map(find).find((found) => found.length > 0) ?? [];
}

/** The messages that were sent, wherever the record keeps them. */
function sentIn(given: unknown): unknown[] {
  const value = unquoted(given);
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value;
  if (!isRecord(value)) return [];
  const firstStep = [value.steps ?? Object(value.result).steps].flat()[0];
  const sent = firstFound([...REQUEST_KEYS.map((key) => value[key]), firstStep], sentIn);
  const system = SYSTEM_KEYS.flatMap((key) =>
    value[key] ? { role: 'system', content: value[key] } : [],
  );
  const { history } = value;
  return sent.length > 0 ? [...system, ...(Array.isArray(history) ? history : []), ...sent] : [];
}

/** The messages that came back. */
function repliedIn(given: unknown): unknown[] {
  const value = unquoted(given);
  if (typeof value === 'string') return [{ role: 'assistant', content: value }];
  if (Array.isArray(value)) return value.filter(isRecord);
  if (!isRecord(value)) return [];
  const { steps, choices, candidates, responseMessages, response, content, text, toolCalls } =
    value;
  if (Array.isArray(steps) && steps.length > 0) return steps.flatMap(repliedIn);
  if (Array.isArray(choices)) return repliedIn(choices[0]?.message);
  if (Array.isArray(candidates)) return repliedIn(candidates[0]?.content);
  if (value.role === 'assistant' || value.role === 'model') return [value];
  const messages = responseMessages ?? Object(response).messages;
  if (Array.isArray(messages) && messages.length > 0) return messages;
  if (Array.isArray(content)) return [{ role: 'assistant', content }];
  if (toolCalls) return [{ role: 'assistant', content: text, toolCalls }];
  const wrapped = [value.body, value.message].map(unquoted).filter(isRecord);
  const inner = firstFound([...REPLY_KEYS.map((key) => value[key]), ...wrapped], repliedIn);
  return inner.length === 0 && typeof text === 'string' ? repliedIn(text) : inner;
}

/** A call that failed has no reply, whatever its body says. */
function hasFailed(value: unknown): boolean {
  const parts = isRecord(value) ? [value, ...REPLY_KEYS.map((key) => value[key])] : [];
  return parts.some(
    (part) => isRecord(part) && (part.error || Number(part.status ?? part.status_code) >= 400),
  );
}

/** The list in a file that holds one JSON value: the value itself, or the only list under a key. */
function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const [list, another] = Object.values(Object(value)).filter(Array.isArray);
  const isWrapper = list && !another && sentIn(value).length + repliedIn(value).length === 0;
  return isWrapper ? list : [value];
}

function recordsOf(text: string, name: string): LogRecord[] {
  if (tryParseJson(text) !== undefined) {
    const items = itemsOf(parseJson(text, name, 'log').value);
    return items.map((value, index) => ({ value, place: `${name}, item ${index + 1}` }));
  }
  const lines = text.split('\n');
  const isJson = /\.(jsonl?|ndjson)$/i.test(name) || lines.some((line) => /^\s*\{/.test(line));
  // It is one JSON value with a mistake in it, which the parser will name.
  if (isJson && !lines.some((line) => /^[[{"]/.test(line) && tryParseJson(line)))
    parseJson(text, name);
  return lines.flatMap((line, index) => {
    const place = `${name}, line ${index + 1}`;
    if (!line.trim()) return [];
    if (!isJson) return { place, value: line };
    return {
      place,
      value: tryParseJson(line) === undefined ? undefined : parseJson(line, place).value,
    };
  });
}

function conversationIdOf(value: unknown): unknown {
  const fields = Object.entries(Object(value));
  return fields.find(([key]) => /^(chat|conversation|session|thread)_?id$/i.test(key))?.[1];
}

/** Reads JSON, JSON Lines, or text with one request on each line. */
export function readLog(typed: string): Conversation[] {
  const file = pathAsTyped(typed);
  const name = shortPath(file);
  const text = readText(file, LOG_MEGABYTES);
  if (/\.([ct]sv|ya?ml)$/i.test(file) || text.slice(0, 1000).includes('\0')) {
    throw new InputError(
      `${name} is not a log in JSON, JSON Lines or plain text.`,
      'If it is compressed, unpack it. A table of requests needs no converting: give it to the lab as CASES.',
    );
  }

  const found: { place: string; messages: unknown[]; problem?: string }[] = [];
  // Where each record is one message, these gather them.
  const threads = new Map<unknown, unknown[]>();
  // Requests that were logged alone, whose replies may be the next records.
  let waiting: unknown[][] = [];
  for (const { place, value } of recordsOf(text, name)) {
    if (isMessage(value)) {
      const id = conversationIdOf(value);
      const messages = threads.get(id) ?? [];
      if (messages.push(value) === 1) found.push({ place, messages });
      threads.set(id, messages);
      continue;
    }
    const sent = sentIn(value);
    const replied = isRecord(value) && !hasFailed(value) ? repliedIn(value) : [];
    if (sent.length > 0) {
      const messages = [...sent, ...replied];
      found.push({ place, messages });
      waiting = replied.length > 0 ? [] : [...waiting.slice(-1), messages];
    } else if (replied.length > 0 && waiting.length === 1) {
      waiting.pop()?.push(...replied);
    } else {
      const problem =
        value === undefined
          ? 'not valid JSON'
          : replied.length > 0
            ? 'a reply whose request is not known'
            : 'no request in a shape that is read';
      found.push({ place, messages: [], problem });
      if (hasFailed(value)) waiting = [];
    }
  }
  return found.map(({ messages, ...rest }) => ({ ...rest, turns: loggedTurns(messages) }));
}

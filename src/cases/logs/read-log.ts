import { InputError } from '../../base/errors.ts';
import { parseJson } from '../../base/files/parse-json.ts';
import { detectEncoding, readText } from '../../base/files/read-text.ts';
import { isRecord, tryParseJson } from '../../base/json.ts';
import { shortPath } from '../../base/paths.ts';
import { pathAsTyped } from '../../base/workspace.ts';
import { continuesElsewhere, hasFailed, isMessage, repliedIn, sentIn } from './log-records.ts';
import { type LoggedTurn, loggedTurns } from './log-turns.ts';
import { modelCallsIn } from './traces.ts';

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

type Gathered = Omit<Conversation, 'turns'> & { messages: unknown[] };

const LOG_MEGABYTES = 50;
const CONVERSATION_ID = /^(chat|conversation|session|thread)_?id$/i;
const REQUEST_ID = /^(request|custom|correlation|trace)_?id$/i;

/** The list in a file that holds one JSON value: the value itself, or the only list under a key. */
function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const [list, another] = Object.values(Object(value)).filter(Array.isArray);
  const isWrapper = list && !another && sentIn(value).length + repliedIn(value).length === 0;
  return isWrapper ? list : [value];
}

/** Nothing unless the text is one JSON value, which may have comments and trailing commas. */
function valueIn(text: string, place: string): unknown {
  try {
    return parseJson(text, place).value;
  } catch {
    return undefined;
  }
}

function recordsOf(pasted: string, name: string): LogRecord[] {
  const text = pasted.replace(/^```.*/gm, '');
  if ((tryParseJson(text) ?? valueIn(text, name)) !== undefined) {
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
    if (!line.trim() || (isJson && /^\s*\/\//.test(line))) return [];
    return { place, value: isJson ? valueIn(line, place) : line };
  });
}

function idIn(value: unknown, key: RegExp): unknown {
  return Object.entries(isRecord(value) ? value : {}).find(([name]) => key.test(name))?.[1];
}

function gather(records: LogRecord[]): Gathered[] {
  const read = records.map(({ place, value }) => {
    const sent = isMessage(value) ? [] : sentIn(value);
    const replied =
      isRecord(value) && !isMessage(value) && !hasFailed(value) ? repliedIn(value) : [];
    return { place, value, sent, replied, isReply: sent.length === 0 && replied.length > 0 };
  });
  // Two replies in a row show that calls overlapped, and then the order does not say whose each is.
  const isInOrder = !read.some(({ isReply }, at) => isReply && read[at - 1]?.isReply);
  const threads = new Map<unknown, unknown[]>();
  const unanswered = new Map<unknown, unknown[]>();

  return read.flatMap(({ place, value, sent, replied, isReply }): Gathered | [] => {
    if (isMessage(value)) {
      const id = idIn(value, CONVERSATION_ID);
      const messages = threads.get(id) ?? [];
      threads.set(id, messages);
      return messages.push(value) === 1 ? { place, messages } : [];
    }
    const id = idIn(value, REQUEST_ID);
    if (sent.length > 0) {
      const messages = [...sent, ...replied];
      if (replied.length > 0) unanswered.delete(id);
      else if (id !== undefined || isInOrder) unanswered.set(id, messages);
      if (!continuesElsewhere(value)) return { place, messages };
      return {
        place,
        messages: [],
        problem: 'its history is only a previous_response_id or the id of a conversation',
      };
    }
    if (value === undefined) return { place, messages: [], problem: 'not valid JSON' };
    if (!isReply) return { place, messages: [], problem: 'no request in a shape that is read' };
    // A reply often has an id that its request could not know yet.
    const key = unanswered.has(id) ? id : undefined;
    const request = unanswered.get(key);
    unanswered.delete(key);
    request?.push(...replied);
    return request ? [] : { place, messages: [], problem: 'a reply whose request is not known' };
  });
}

/** Reads JSON, JSON Lines, or text with one request on each line. */
export function readLog(typed: string): Conversation[] {
  const file = pathAsTyped(typed);
  const name = shortPath(file);
  const text = readText(file, LOG_MEGABYTES, detectEncoding);
  if (/\.([ct]sv|ya?ml)$/i.test(file) || text.slice(0, 1000).includes('\0')) {
    throw new InputError(
      `${name} is not a log in JSON, JSON Lines or plain text.`,
      'If it is compressed, unpack it. A table of requests needs no converting: give it to the lab as CASES.',
    );
  }
  if (!text.trim()) throw new InputError(`${name} is empty.`, 'Check that it is the right file.');
  return gather(modelCallsIn(recordsOf(text, name))).map(({ messages, ...rest }) => ({
    ...rest,
    turns: loggedTurns(messages),
  }));
}

// Where a logged record keeps what was sent and what came back.
import { isRecord, tryParseJson } from '../../base/json.ts';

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

export function isMessage(value: unknown): boolean {
  // Anthropic's reply has a role too, and is joined to its request like any other reply.
  return isRecord(value) && typeof value.role === 'string' && !('stop_reason' in value);
}

function firstFound(places: unknown[], find: (place: unknown) => unknown[]): unknown[] {
  return places.map(find).find((found) => found.length > 0) ?? [];
}

/** The messages that were sent, wherever the record keeps them. */
export function sentIn(given: unknown): unknown[] {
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
export function repliedIn(given: unknown): unknown[] {
  const value = unquoted(given);
  // A raw stream is not read. Taken for text, it would be labelled as a reply with no call.
  if (typeof value === 'string')
    return /^\s*(data|event):/.test(value) ? [] : [{ role: 'assistant', content: value }];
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

/** Whether the request's earlier turns are with OpenAI, and so not in the record. */
export function continuesElsewhere(given: unknown): boolean {
  const value = unquoted(given);
  if (!isRecord(value)) return false;
  return (
    Boolean(value.previous_response_id) ||
    REQUEST_KEYS.some((key) => continuesElsewhere(value[key]))
  );
}

/** A call that failed has no reply, whatever its body says. */
export function hasFailed(value: unknown): boolean {
  const parts = isRecord(value) ? [value, ...REPLY_KEYS.map((key) => value[key])] : [];
  return parts.some(
    (part) => isRecord(part) && (part.error || Number(part.status ?? part.status_code) >= 400),
  );
}

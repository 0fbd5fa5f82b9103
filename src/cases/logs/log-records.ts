// Where a logged record keeps what was sent and what came back.
import { isRecord, tryParseJson } from '../../base/json.ts';
import { callsIn, loggedTurns, stopReasonOf } from './log-turns.ts';

const REQUEST_KEYS = [
  ...['messages', 'contents', 'input', 'prompt', 'question', 'query'],
  ...['request', 'request_body', 'requestBody', 'req', 'body', 'params'],
  ...['gen_ai.input.messages', 'attributes'],
];
const REPLY_KEYS = [
  ...['response', 'response_body', 'responseBody', 'res', 'reply', 'result', 'output'],
  ...['gen_ai.output.messages', 'attributes'],
];
const SYSTEM_KEYS = [
  'system',
  'instructions',
  'systemInstruction',
  'system_instruction',
  'gen_ai.system_instructions',
];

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

/** The messages that were sent, wherever the record keeps them. */
export function sentIn(given: unknown): unknown[] {
  const value = unquoted(given);
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value;
  if (!isRecord(value)) return [];
  if (value.parts) return [value];
  const firstStep = [value.steps ?? Object(value.result).steps].flat()[0];
  const sent =
    [...REQUEST_KEYS.map((key) => value[key]), firstStep]
      .map(sentIn)
      .find((found) => found.length > 0) ?? [];
  const system = SYSTEM_KEYS.flatMap((key) =>
    value[key] ? { role: 'system', content: unquoted(value[key]) } : [],
  );
  const { history } = value;
  return sent.length > 0 ? [...system, ...(Array.isArray(history) ? history : []), ...sent] : [];
}

function messagesOfReply(reply: Record<string, unknown>): unknown[] {
  const { steps, choices, candidates, responseMessages, response, content, text } = reply;
  if (Array.isArray(steps) && steps.length > 0) return steps.flatMap(repliedIn);
  if (Array.isArray(choices)) return repliedIn(choices[0]);
  if (Array.isArray(candidates)) return repliedIn(candidates[0]);
  if (reply.role === 'assistant' || reply.role === 'model') return [reply];
  if (reply.parts) return [{ ...reply, role: 'assistant' }];
  const calls = [reply.toolCalls, reply.tool_calls].flat().filter(Boolean).map(unquoted);
  const wrapped = [reply.body, reply.message, content].map(unquoted).filter(isRecord);
  const places = [
    responseMessages ?? Object(response).messages,
    Array.isArray(content) && content.length > 0 && [{ role: 'assistant', content }],
    calls.length > 0 && [{ role: 'assistant', content: text, toolCalls: calls }],
    ...REPLY_KEYS.map((key) => reply[key]),
    ...wrapped,
    typeof text === 'string' && text,
  ];
  // A record may hold its reply twice, and only one of the two shows the calls.
  const found = places.map(repliedIn).filter((messages) => messages.length > 0);
  const hasCalls = (messages: unknown[]): boolean =>
    loggedTurns(messages).flatMap(callsIn).length > 0;
  return (found.length > 1 && found.find(hasCalls)) || found[0] || [];
}

/** The messages that came back, and then the reason why the reply stopped. */
export function repliedIn(given: unknown): unknown[] {
  const value = unquoted(given);
  // A raw stream, or JSON that was cut short, would be taken for a reply with no call.
  if (typeof value === 'string')
    return /^\s*((data|event):|\[?\s*\{\s*")/.test(value)
      ? []
      : [{ role: 'assistant', content: value }];
  if (Array.isArray(value)) return value.filter(isRecord);
  if (!isRecord(value)) return [];
  const messages = messagesOfReply(value);
  const finishReason = stopReasonOf(value);
  return finishReason && messages.length > 0
    ? [...messages, { role: 'assistant', finishReason }]
    : messages;
}

/** Whether the request's earlier turns are with OpenAI, and so not in the record. */
export function continuesElsewhere(given: unknown): boolean {
  const value = unquoted(given);
  if (!isRecord(value)) return false;
  return (
    Boolean(value.previous_response_id || (value.conversation && value.input)) ||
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

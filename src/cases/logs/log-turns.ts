// Every provider's messages, as turns in the AI SDK's shape.
import { isRecord, tryParseJson } from '../../base/json.ts';

type Fields = Record<string, unknown>;

export type TurnPart =
  | { type: 'text'; text: string }
  | { type: 'tool-call'; toolCallId?: unknown; toolName: string; input: unknown; wasAsked?: true }
  | { type: 'tool-result'; toolCallId?: unknown; toolName?: unknown; output: unknown }
  /** An image or a file, which a case cannot hold. */
  | { type: 'attachment' };

export interface LoggedTurn {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: TurnPart[];
}

const ROLES = new Map<unknown, LoggedTurn['role']>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['assistant', 'assistant'],
  ['human', 'user'],
  ['model', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);
const ATTACHMENT = /^(input_)?(image|image_url|file|audio|document)$/;

function callPart(toolCallId: unknown, name: unknown, given: unknown): TurnPart {
  const input = typeof given === 'string' ? (tryParseJson(given || '{}') ?? given) : (given ?? {});
  return { type: 'tool-call', toolCallId, toolName: String(name ?? '(no name)'), input };
}

/** `useChat` keeps a call and its result in one part, whose type holds the tool's name. */
function uiToolParts(part: Fields, toolName: unknown): TurnPart[] {
  const failure = part.errorText ? { type: 'error-text', value: part.errorText } : undefined;
  const denial = part.state === 'output-denied' ? { type: 'execution-denied' } : undefined;
  const { toolCallId, input, args, output = part.result ?? failure ?? denial } = part;
  const call = callPart(toolCallId, toolName, input ?? args);
  return output === undefined ? [call] : [call, { type: 'tool-result', toolCallId, output }];
}

/** Reasoning, sources and what the provider ran by itself are no part of a case. */
function turnParts(part: unknown): TurnPart[] {
  if (typeof part === 'string') return part.trim() ? [{ type: 'text', text: part }] : [];
  if (!isRecord(part) || part.providerExecuted || part.thought) return [];
  const { type = '', functionCall, functionResponse, toolInvocation } = part;
  const id = part.toolCallId ?? part.call_id ?? part.tool_use_id ?? part.id;
  if (isRecord(functionCall))
    return [callPart(functionCall.id, functionCall.name, functionCall.args)];
  if (isRecord(functionResponse)) {
    const { id: toolCallId, name: toolName, response: output } = functionResponse;
    return [{ type: 'tool-result', toolCallId, toolName, output }];
  }
  if (isRecord(toolInvocation)) return uiToolParts(toolInvocation, toolInvocation.toolName);
  if (isRecord(part.function)) return [callPart(id, part.function.name, part.function.arguments)];

  const kind = String(type);
  if (/^((input_|output_)?text|refusal|)$/.test(kind) && (part.text ?? part.refusal) !== undefined)
    return turnParts(String(part.text ?? part.refusal));
  if (/^(tool-call|tool_use|function_call)$/.test(kind) || (!kind && (part.toolName ?? part.name)))
    return [callPart(id, part.toolName ?? part.name, part.input ?? part.args ?? part.arguments)];
  if (/^(tool[-_]result|tool-error|function_call_output)$/.test(kind)) {
    const value = part.output ?? part.result ?? part.content ?? part.error ?? '';
    const isError = typeof value === 'string' && (part.is_error || kind === 'tool-error');
    const output = isError ? { type: 'error-text', value } : value;
    return [{ type: 'tool-result', toolCallId: id, toolName: part.toolName, output }];
  }
  if ('state' in part && /^tool-|^dynamic-tool$/.test(kind))
    return uiToolParts(part, part.toolName ?? kind.slice('tool-'.length));
  return ATTACHMENT.test(kind) || part.inlineData || part.fileData ? [{ type: 'attachment' }] : [];
}

function partsOfMessage(message: Fields, role: LoggedTurn['role']): TurnPart[] {
  // An item of OpenAI's Responses API is a part that stands alone.
  if (!message.role && message.type !== 'message') return turnParts(message);
  const { parts, content, tool_call_id: toolCallId, name: toolName } = message;
  const own = [parts ?? content ?? message.refusal].flat().flatMap(turnParts);
  if (role === 'tool' && (toolCallId || !Array.isArray(content)))
    return [{ type: 'tool-result', toolCallId, toolName, output: content ?? '' }];
  const calls = [message.tool_calls, message.toolCalls, message.function_call].flat();
  return [...own, ...calls.flatMap(turnParts)];
}

/** The ids of the calls that a person was asked to approve. */
function askedIn(messages: unknown[]): Set<unknown> {
  const parts = messages.flatMap((message) => Object(message).parts ?? Object(message).content);
  const requests = parts.filter(isRecord).filter((part) => {
    const request = part.type === 'tool-approval-request' ? part : part.approval;
    return isRecord(request) && !request.isAutomatic;
  });
  return new Set(requests.map((part) => part.toolCallId ?? Object(part.toolCall).toolCallId));
}

/** A result gets a turn of its own, and the pieces of one reply are joined. */
export function loggedTurns(messages: unknown[]): LoggedTurn[] {
  const turns: LoggedTurn[] = [];
  const asked = askedIn(messages);
  for (const given of messages) {
    const message = typeof given === 'string' ? { role: 'user', content: given } : Object(given);
    const speaker = ROLES.get(String(message.role).trim().toLowerCase()) ?? 'assistant';
    for (const [index, part] of partsOfMessage(message, speaker).entries()) {
      if (part.type === 'tool-call' && asked.has(part.toolCallId)) part.wasAsked = true;
      const role = part.type === 'tool-result' ? 'tool' : speaker;
      const last = turns.at(-1);
      const joins = last?.role === role && (index > 0 || role === 'assistant' || role === 'tool');
      if (joins) last.content.push(part);
      else turns.push({ role, content: [part] });
    }
  }
  return turns;
}

// Every provider's messages, as turns in the AI SDK's shape.
import { isRecord, tryParseJson } from '../../base/json.ts';
import { writesCallAsText } from '../../model/call-as-text.ts';
import type { ToolSpec } from '../../model/request.ts';
import { withoutApprovals } from '../history.ts';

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
  /** Why the reply stopped, in its provider's word. */
  stopReason?: string;
  hasUnreadPart?: boolean;
}

/** What a message holds besides: the start of a step, or a part of an unknown kind. */
type MessagePart = TurnPart | { type: 'step-start' } | { type: 'unread' };

const ROLES = new Map<unknown, LoggedTurn['role']>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['assistant', 'assistant'],
  ['human', 'user'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);
const ATTACHMENT = /^(input_)?(image|image_url|file|audio|document|blob|uri)$/;
const ATTACHMENT_KEYS = ['inlineData', 'inline_data', 'fileData', 'file_data', 'media'];
// Reasoning, sources and what the provider ran by itself are no part of a case.
const PASSED_OVER =
  /reasoning|thinking|^source|^data-|approval|^server_tool|_tool_result$|search|code_interpreter|^mcp_list/;
const ENDED_WITH_CALLS = /^(tool|function)[-_]?(calls?|use)$/i;
const ENDED_WELL = /^(stop|end_turn|stop_sequence|complete)$/i;

export function callsIn({ content }: LoggedTurn): Extract<TurnPart, { type: 'tool-call' }>[] {
  return content.filter((part) => part.type === 'tool-call');
}

export function textOfTurn({ content }: LoggedTurn): string {
  return content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}

export function stopReasonOf(reply: Fields): string | undefined {
  const { finishReason, finish_reason, stopReason, stop_reason, done_reason, status } = reply;
  const given = finishReason ?? finish_reason ?? stopReason ?? stop_reason ?? done_reason;
  const reason = Object(given).unified ?? given ?? (status === 'incomplete' && status);
  return reason ? String(reason).replace(/^FinishReason\./, '') : undefined;
}

/** Why a reply does not show what the model meant to do, if it does not. */
export function doubtAbout(reply: LoggedTurn, tools: ToolSpec[]): string | undefined {
  const { stopReason = 'stop', hasUnreadPart } = reply;
  const endedWithCalls = ENDED_WITH_CALLS.test(stopReason);
  if (!endedWithCalls && !ENDED_WELL.test(stopReason)) return 'the reply was cut short';
  if (callsIn(reply).length > 0) return undefined;
  if (endedWithCalls || hasUnreadPart)
    return 'the reply may hold a call in a shape that is not read';
  const names = tools.map(({ name }) => name);
  return writesCallAsText(textOfTurn(reply), names)
    ? 'the reply is a call written as text'
    : undefined;
}

function callPart(toolCallId: unknown, name: unknown, given: unknown): TurnPart {
  const input = typeof given === 'string' ? (tryParseJson(given || '{}') ?? given) : (given ?? {});
  return {
    type: 'tool-call',
    toolCallId: toolCallId ?? undefined,
    toolName: String(name ?? '(no name)'),
    input,
  };
}

/** `useChat` keeps a call and its result in one part, whose type holds the tool's name. */
function uiToolParts(part: Fields, toolName: unknown): TurnPart[] {
  const failure = part.errorText ? { type: 'error-text', value: part.errorText } : undefined;
  const denial =
    part.state === 'output-denied' || Object(part.approval).approved === false
      ? { type: 'execution-denied' }
      : undefined;
  const { toolCallId, input, args, output = part.result ?? failure ?? denial } = part;
  const call = callPart(toolCallId, toolName, input ?? args);
  return output === undefined ? [call] : [call, { type: 'tool-result', toolCallId, output }];
}

function turnParts(part: unknown): MessagePart[] {
  if (typeof part === 'string') return part.trim() ? [{ type: 'text', text: part }] : [];
  if (!isRecord(part) || part.providerExecuted || part.thought) return [];
  const kind = String(part.type ?? '');
  const id = part.toolCallId ?? part.call_id ?? part.tool_use_id ?? part.id;
  // Gemini, Genkit and OpenAI keep a call or a result under a key of its own.
  const call = part.functionCall ?? part.function_call ?? part.toolRequest ?? part.function;
  const result = part.functionResponse ?? part.function_response ?? part.toolResponse;
  if (isRecord(call))
    return [
      callPart(id ?? call.id ?? call.ref, call.name, call.args ?? call.arguments ?? call.input),
    ];
  if (isRecord(result)) {
    const { name: toolName, response: output = result.output } = result;
    return [
      { type: 'tool-result', toolCallId: result.id ?? result.ref ?? undefined, toolName, output },
    ];
  }
  if (isRecord(part.toolInvocation))
    return uiToolParts(part.toolInvocation, part.toolInvocation.toolName);
  if ('state' in part && /^tool-|^dynamic-tool$|^$/.test(kind))
    return uiToolParts(part, part.toolName ?? kind.slice('tool-'.length));

  const text = part.text ?? part.refusal ?? (kind ? part.content : undefined);
  if (/^((input_|output_)?text|refusal|)$/.test(kind) && text !== undefined && text !== null)
    return turnParts(String(text));
  if (
    /^(tool[-_]call|tool_use|function_call)$/.test(kind) ||
    (!kind && (part.toolName ?? part.name))
  )
    return [callPart(id, part.toolName ?? part.name, part.input ?? part.args ?? part.arguments)];
  if (/^(tool[-_]result|tool-error|tool_call_response|function_call_(output|result))$/.test(kind)) {
    const value = part.output ?? part.result ?? part.response ?? part.content ?? part.error ?? '';
    const isError = typeof value === 'string' && (part.is_error || kind === 'tool-error');
    const output = isError ? { type: 'error-text', value } : value;
    return [{ type: 'tool-result', toolCallId: id ?? undefined, toolName: part.toolName, output }];
  }
  if (ATTACHMENT.test(kind) || ATTACHMENT_KEYS.some((key) => part[key]))
    return [{ type: 'attachment' }];
  if (kind === 'step-start') return [{ type: kind }];
  return PASSED_OVER.test(kind) || part.reasoning ? [] : [{ type: 'unread' }];
}

/** The calls of one `useChat` step were made together, so their results follow the last of them. */
function inStepOrder(parts: MessagePart[]): MessagePart[] {
  const steps: MessagePart[][] = [[]];
  for (const part of parts) {
    if (part.type === 'step-start') steps.push([]);
    else steps.at(-1)?.push(part);
  }
  return steps.flatMap((step) => {
    const calling = step.splice(0, step.findLastIndex(({ type }) => type === 'tool-call') + 1);
    const results = calling.filter(({ type }) => type === 'tool-result');
    return [...calling.filter(({ type }) => type !== 'tool-result'), ...results, ...step];
  });
}

function partsOfMessage(message: Fields, role: LoggedTurn['role']): MessagePart[] {
  const { parts, content, tool_call_id: toolCallId, name: toolName } = message;
  if (role === 'tool' && !parts && (toolCallId || !Array.isArray(content)))
    return [{ type: 'tool-result', toolCallId, toolName, output: content ?? '' }];
  const said = [parts ?? content ?? message.refusal].flat();
  const calls = [message.tool_calls, message.toolCalls, message.function_call].flat();
  // Before it had parts, useChat kept the calls beside the answer that followed them.
  const earlier = parts ? [] : [message.toolInvocations].flat();
  return inStepOrder([...earlier, ...said, ...calls].flatMap(turnParts));
}

/** Nothing for a part that stands alone, as an item of OpenAI's Responses API does. */
function speakerOf({ role, type, parts }: Fields): LoggedTurn['role'] | undefined {
  if (role || type === 'message')
    return ROLES.get(String(role).trim().toLowerCase()) ?? 'assistant';
  if (parts) return 'user';
  return type === 'function' ? undefined : ROLES.get(type);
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
  for (const given of withoutApprovals(messages, {})) {
    const message = typeof given === 'string' ? { role: 'user', content: given } : Object(given);
    const speaker = speakerOf(message);
    const parts = speaker ? partsOfMessage(message, speaker) : turnParts(message);
    for (const [index, part] of parts.entries()) {
      if (part.type === 'step-start') continue;
      if (part.type === 'tool-call' && asked.has(part.toolCallId)) part.wasAsked = true;
      const role = part.type === 'tool-result' ? 'tool' : (speaker ?? 'assistant');
      if (part.type === 'unread' && role !== 'assistant') continue;
      const joins =
        turns.at(-1)?.role === role && (index > 0 || role === 'assistant' || role === 'tool');
      if (!joins) turns.push({ role, content: [] });
      const turn = turns.at(-1) as LoggedTurn;
      if (part.type === 'unread') turn.hasUnreadPart = true;
      else turn.content.push(part);
    }
    const last = turns.at(-1);
    if (last?.role === 'assistant') last.stopReason = stopReasonOf(message) ?? last.stopReason;
  }
  return turns;
}

import type {
  JSONValue,
  LanguageModelV4Message as PromptMessage,
  SharedV4ProviderOptions as ProviderOptions,
  LanguageModelV4ToolCallPart as ToolCallPart,
  LanguageModelV4ToolResultOutput as ToolOutput,
  LanguageModelV4ToolResultPart as ToolResultPart,
} from '@ai-sdk/provider';
import { InputError } from '../base/errors.ts';
import { asText, isRecord, tryParseJson } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import type { Case } from './case.ts';

type Fields = Record<string, unknown>;

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'];
const OUTPUT_TYPES = ['text', 'json', 'error-text', 'error-json', 'content', 'execution-denied'];

function refuse(why: string): never {
  throw new InputError(why, 'Write each earlier turn as { role, content }.');
}

/** OpenAI keeps calls and results beside the content. Here they become parts like any other. */
function partsOf({ role, content, tool_calls: calls, tool_call_id: id, name }: Fields): unknown[] {
  const isParts =
    Array.isArray(content) && content.some((part) => /^tool[-_]/.test(String(part?.type)));
  if (role === 'tool' && !isParts) {
    return [{ type: 'tool-result', toolCallId: id, toolName: name, content }];
  }
  const called = [calls ?? []].flat().map((call) => {
    const { id, function: inner = call } = Object(call);
    return { type: 'tool-call', toolCallId: id, toolName: inner?.name, input: inner?.arguments };
  });
  const said = [content ?? []].flat().filter((part) => part !== '');
  const asPart = (part: unknown): unknown =>
    typeof part === 'object' ? part : { type: 'text', text: String(part) };
  return [...said.map(asPart), ...called];
}

/** OpenAI's Responses API has calls and results as items of their own, with no role. */
function asMessage(item: unknown): unknown {
  const { type, call_id: id, output } = Object(item);
  if (type === 'function_call') return { role: 'assistant', tool_calls: { id, function: item } };
  return type === 'function_call_output'
    ? { role: 'tool', tool_call_id: id, content: output }
    : item;
}

function callOf(part: Fields, spareId: string): ToolCallPart {
  const toolName = part.toolName ?? part.name;
  if (typeof toolName !== 'string' || !toolName) refuse('has a tool call with no name.');
  const given = part.input || part.args || {};
  const input = typeof given === 'string' ? tryParseJson(given) : given;
  if (!isRecord(input)) refuse(`calls ${toolName} with arguments that are not a JSON object.`);
  return {
    type: 'tool-call',
    toolCallId: asText(part.toolCallId ?? part.id ?? spareId),
    toolName,
    input,
    // Gemini wants its thought signatures back.
    providerOptions: isRecord(part.providerOptions)
      ? (part.providerOptions as ProviderOptions)
      : undefined,
  };
}

export function outputOfPart({ output, result, content }: Fields): ToolOutput {
  const value = output ?? result ?? content ?? '';
  const isOutput =
    isRecord(value) &&
    OUTPUT_TYPES.includes(String(value.type)) &&
    ('value' in value || value.type === 'execution-denied');
  if (isOutput) return value as ToolOutput;
  // OpenAI and Anthropic may give a result as a list of text parts.
  const parts = [value].flat().map((part): Fields => Object(part));
  if (parts.length > 0 && parts.every(({ type, text }) => type === 'text' && text !== undefined)) {
    return { type: 'text', value: parts.map(({ text }) => text).join('\n') };
  }
  return typeof value === 'string'
    ? { type: 'text', value }
    : { type: 'json', value: value as JSONValue };
}

/** Takes the call that a result answers off the list of those that wait. */
function resultOf(part: Fields, waiting: ToolCallPart[]): ToolResultPart {
  const id = part.toolCallId ?? part.tool_use_id;
  const call = waiting.find(({ toolCallId, toolName }) =>
    id === undefined ? toolName === (part.toolName ?? toolName) : toolCallId === asText(id),
  );
  if (!call) refuse('is a tool result, and no call before it has its id.');
  waiting.splice(waiting.indexOf(call), 1);
  const { toolCallId, toolName } = call;
  return { type: 'tool-result', toolCallId, toolName, output: outputOfPart(part) };
}

function convert(message: unknown, number: number, waiting: ToolCallPart[]): PromptMessage[] {
  if (!isRecord(message)) refuse('must have a role and content.');
  const role = asText(message.role).toLowerCase();
  if (!ROLES.includes(role)) {
    refuse(`has the role "${shorten(role, 30)}". Use user, assistant, tool or system.`);
  }
  const texts: { type: 'text' | 'reasoning'; text: string }[] = [];
  const calls: ToolCallPart[] = [];
  const results: ToolResultPart[] = [];
  const parts = partsOf({ ...message, role });
  if (parts.length === 0 && !('content' in message)) refuse('has no content.');
  for (const part of parts.map((each): Fields => Object(each))) {
    const type = asText(part.type).replace('_', '-');
    if (/^(input-|output-)?text$/.test(type) && typeof part.text === 'string') {
      if (part.text) texts.push({ type: 'text', text: part.text });
    } else if (role === 'assistant' && (type === 'reasoning' || type === 'thinking')) {
      texts.push({ type: 'reasoning', text: asText(part.text ?? part.thinking) });
    } else if (role === 'assistant' && (type === 'tool-call' || type === 'tool-use')) {
      calls.push(callOf(part, `call_${number}_${calls.length + 1}`));
    } else if (role !== 'assistant' && type === 'tool-result') {
      results.push(resultOf(part, waiting));
    } else {
      refuse(
        `has a part of type "${shorten(type, 30)}". The lab sends text, an assistant's calls, and their results.`,
      );
    }
  }
  const answered: PromptMessage[] = results.length > 0 ? [{ role: 'tool', content: results }] : [];
  if (texts.length + calls.length === 0) return answered;
  if (waiting[0] && role !== 'assistant') {
    refuse(`comes before the result of the call to ${waiting[0].toolName}.`);
  }
  waiting.push(...calls);
  if (role === 'assistant') return [{ role, content: [...texts, ...calls] }];
  if (role === 'system' || role === 'developer') {
    return [{ role: 'system', content: texts.map(({ text }) => text).join('\n') }];
  }
  return [
    ...answered,
    { role: 'user', content: texts.map(({ text }) => ({ type: 'text', text })) },
  ];
}

/** Providers want the calls of one reply in one message, and their results in the next. */
function joinTurns(prompt: PromptMessage[]): PromptMessage[] {
  const joined: PromptMessage[] = [];
  for (const message of prompt) {
    const last = joined.at(-1);
    if (last?.role === 'tool' && message.role === 'tool') last.content.push(...message.content);
    else if (last?.role === 'assistant' && message.role === 'assistant')
      last.content.push(...message.content);
    else joined.push(message);
  }
  return joined;
}

/** A model never sees an approval, only a result. One that the history lacks is a denial, or is in `results`. */
export function withoutApprovals(history: readonly unknown[], results: Fields): unknown[] {
  const partsIn = (message: unknown): Fields[] => [Object(message).content].flat().filter(isRecord);
  const isApproval = ({ type }: Fields): boolean => String(type).startsWith('tool-approval-');
  const parts = history.flatMap(partsIn);
  const resultFor = ({ approvalId, approved, reason }: Fields): Fields[] => {
    const { toolCallId, toolCall } = parts.find((part) => part.approvalId === approvalId) ?? {};
    const id = toolCallId ?? Object(toolCall).toolCallId;
    const hasResult = parts.some((part) => part.type === 'tool-result' && part.toolCallId === id);
    const { toolName } =
      parts.find((part) => part.type === 'tool-call' && part.toolCallId === id) ?? {};
    const output = approved ? results[String(toolName)] : { type: 'execution-denied', reason };
    const isDue = approved !== undefined && !hasResult && output !== undefined;
    return isDue ? [{ type: 'tool-result', toolCallId: id, output }] : [];
  };
  return history.map((message) => {
    if (!partsIn(message).some(isApproval)) return message;
    const content = partsIn(message).flatMap((part) => (isApproval(part) ? resultFor(part) : part));
    return content.length > 0 ? { ...Object(message), content } : { role: 'assistant', content };
  });
}

/** Anthropic takes only letters, digits, _ and - in a call's id, OpenAI 40 of them, and neither an id twice. */
function fitCallIds(prompt: PromptMessage[]): void {
  const taken = new Set<string>();
  const waiting = new Map<string, string[]>();
  for (const part of prompt.flatMap(({ content }) =>
    typeof content === 'string' ? [] : [...content],
  )) {
    if (part.type === 'tool-result') part.toolCallId = waiting.get(part.toolCallId)?.shift() ?? '';
    if (part.type !== 'tool-call') continue;
    let id = part.toolCallId.replace(/[^\w-]/g, '_').slice(0, 40);
    for (let spare = taken.size; !id || taken.has(id); spare++) id = `call_${spare}`;
    taken.add(id);
    waiting.set(part.toolCallId, [...(waiting.get(part.toolCallId) ?? []), id]);
    part.toolCallId = id;
  }
}

/** Earlier turns as a model takes them. It throws an InputError for what no provider would accept. */
export function promptOfHistory({
  history = [],
  results = {},
}: Pick<Case, 'history' | 'results'>): PromptMessage[] {
  const waiting: ToolCallPart[] = [];
  const prompt = withoutApprovals(history, results).flatMap((message, index) => {
    try {
      return convert(asMessage(message), index + 1, waiting);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return refuse(`message ${index + 1} of the history ${error.message}`);
    }
  });
  if (waiting[0]) refuse(`the history calls ${waiting[0].toolName}, and has no result for it.`);
  fitCallIds(prompt);
  return joinTurns(prompt);
}

/** What to call a case: its request, or the last thing that the user said in its history. */
export function titleOf(each: Case): string {
  if (each.request) return each.request;
  const said = promptOfHistory(each).findLast((message) => message.role === 'user');
  return said?.content.map((part) => (part.type === 'text' ? part.text : '')).join('\n') ?? '';
}

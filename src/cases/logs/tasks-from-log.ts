import { asText, isRecord, tryParseJson } from '../../base/json.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { CallStep, Case, TaskStep } from '../case.ts';
import { rowChecker } from '../check-row.ts';
import { outputOfPart } from '../history.ts';
import { TASK_LIMITS } from '../read-steps.ts';
import { type Shape, shapeAt, shapeOf } from '../shape.ts';
import { fingerprint, type LoggedCases } from './from-log.ts';
import { callsIn, doubtAbout, type LoggedTurn, type TurnPart, textOfTurn } from './log-turns.ts';
import type { Conversation } from './read-log.ts';

interface TaskTools {
  tools: ToolSpec[];
  /** They come with code, so a step can expect an approval. */
  canAsk: boolean;
}

type LoggedResult = Extract<TurnPart, { type: 'tool-result' }>;

/** The part of an argument that a right call would repeat: ids, amounts and choices. Prose is left open. */
function pinned(value: unknown, key: string, shape: Shape): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item, at) => pinned(item, key, shapeAt(shape, at)));
    return items.includes(undefined) ? undefined : items;
  }
  if (isRecord(value)) {
    const entries = Object.entries(value)
      .map(([name, item]) => [name, pinned(item, name, shapeAt(shape, name))])
      .filter(([, item]) => item !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  if (typeof value !== 'string') return value ?? undefined;
  const isId = /^\S*[\d@]\S*$/.test(value) || /(^id|_id|Id|ID)s?$/.test(key);
  return isId || shape.forms.some((form) => form.enum) ? value : undefined;
}

function outcomeOfCall(logged: LoggedResult | undefined): Omit<CallStep, 'tool'> {
  if (!logged) return {};
  const output = outputOfPart(logged);
  if (output.type === 'execution-denied') return { approval: 'denied' };
  if (output.type.startsWith('error')) return { error: asText(output.value) };
  // OpenAI's and Anthropic's logs hold a result as the text of its JSON.
  const parsed = output.type === 'text' ? tryParseJson(output.value) : undefined;
  return { result: typeof parsed === 'object' ? parsed : output.value };
}

function stepOf(turn: LoggedTurn, next: LoggedTurn | undefined, given: TaskTools): TaskStep {
  if (turn.role === 'user') return { user: textOfTurn(turn) };
  const results = next?.content.filter((part) => part.type === 'tool-result') ?? [];
  const calls = callsIn(turn).map((part): CallStep => {
    const { toolName: tool, toolCallId, input, wasAsked } = part;
    const at = results.findIndex((result) =>
      toolCallId === undefined
        ? (result.toolName ?? tool) === tool
        : result.toolCallId === toolCallId,
    );
    const { approval = wasAsked && 'granted', ...outcome } = outcomeOfCall(
      at < 0 ? undefined : results.splice(at, 1)[0],
    );
    const schema = given.tools.find(({ name }) => name === tool)?.inputSchema;
    const args = pinned(input, '', shapeOf(schema)) as CallStep['args'];
    return { tool, args, approval: given.canAsk ? approval : undefined, ...outcome };
  });
  return calls.length > 1 ? { calls } : (calls[0] ?? { reply: true });
}

function reasonToEndAt(turn: LoggedTurn, tools: ToolSpec[]): string | undefined {
  if (turn.content.some(({ type }) => type === 'attachment'))
    return 'the conversation holds an image or a file';
  return turn.role === 'assistant' ? doubtAbout(turn, tools) : undefined;
}

/** A log of requests holds each conversation many times, a turn longer each time. */
function longestOf(conversations: Conversation[]): Conversation[] {
  const continued = new Set<string>();
  const byKey = new Map<string, Conversation>();
  for (const conversation of conversations) {
    const turns = conversation.turns.filter(({ role }) => role !== 'system');
    let key = '';
    for (const turn of turns) {
      continued.add(key);
      key = fingerprint(key, turn);
    }
    byKey.set(key || conversation.place, { ...conversation, turns });
  }
  return [...byKey].flatMap(([key, conversation]) => (continued.has(key) ? [] : conversation));
}

/** One task for each conversation, with the results that its tools really gave. */
export function tasksFromLog(conversations: Conversation[], given: TaskTools): LoggedCases {
  const check = rowChecker(given.tools);
  const cases: Case[] = [];
  const remarks: string[] = [];
  for (const { place, turns: all, problem } of longestOf(conversations)) {
    const start = all.findIndex(({ role }) => role === 'user');
    const ends = all.map((turn) => reasonToEndAt(turn, given.tools));
    const end = ends.findIndex(Boolean);
    const [first, ...turns] = start < 0 ? [] : all.slice(start, end < 0 ? undefined : end);
    let why = ends[end] && `${ends[end]}.`;
    if (!first) {
      remarks.push(`Left out (${place}): ${why ?? `${problem ?? 'no message from a user'}.`}`);
      continue;
    }
    const request = textOfTurn(first);
    const history = all.slice(0, start);
    const steps = turns
      .flatMap((turn, at) => (turn.role === 'tool' ? [] : stepOf(turn, turns[at + 1], given)))
      .slice(0, TASK_LIMITS.steps + 1);
    // As much of the conversation as makes a task.
    let made = check({ request, history, steps });
    for (; made.problem && steps.length > 0; made = check({ request, history, steps })) {
      if (!('user' in (steps.pop() as TaskStep))) why = made.problem;
    }
    const each = made.case ?? check({ request, history, tool: '?' }).case;
    if (each) cases.push(each);
    if (why || !each)
      remarks.push(`${each ? 'Cut short' : 'Left out'} (${place}): ${why ?? made.problem}`);
  }
  const more =
    remarks.length > 20 ? [`And ${remarks.length - 20} more were cut short or left out.`] : [];
  return { cases, remarks: [...remarks.slice(0, 20), ...more] };
}

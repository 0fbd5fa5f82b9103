// `--record` and `--replay`: a model's replies, in a file to commit beside the cases.
import { createHash } from 'node:crypto';
import type { LanguageModelV4Message as PromptMessage } from '@ai-sdk/provider';
import { z } from 'zod';
import { ModelError } from '../base/errors.ts';
import { sortedJson, tryParseJson } from '../base/json.ts';
import type { Connection } from '../model/connection.ts';
import {
  type Content,
  defineModel,
  type Reply,
  textOf,
  toolCallsIn,
} from '../model/define-model.ts';
import {
  type Message,
  type ModelRequest,
  messagesOf,
  requestKey,
  requestOf,
} from '../model/request.ts';
import { recordingSource } from '../trace/recording.ts';
import { type RecordedCall, replayModel } from '../trace/replay.ts';
import { storedTools } from './baseline/file.ts';
import { withoutOdds } from './explain/odds.ts';
import type { StoredKind } from './stored-file.ts';

const ROLE = /^(system|user|assistant|tool-call|tool-result)(?: (".*?(?<!\\)"))?: /;

const exchange = z.object({
  /** One line for each message, as in `user: Hello` and `tool-call "find": {}`. */
  messages: z.array(z.string().regex(ROLE)),
  /** A key of the run's `toolLists`. */
  tools: z.string(),
  settings: z.record(z.string(), z.unknown()).optional(),
  text: z.string().optional(),
  calls: z.array(z.object({ tool: z.string(), input: z.string() })).optional(),
  stopReason: z.enum([
    'stop',
    'length',
    'content-filter',
    'tool-calls',
    'error',
    'interrupted',
    'other',
  ]),
  usage: z.object({ inputTokens: z.number(), outputTokens: z.number() }).optional(),
  /** The service refused this one request. */
  refusal: z
    .object({ fault: z.enum(['prompt-cut', 'blocked']), cause: z.string(), fix: z.string() })
    .optional(),
});

const recordedModel = z.object({
  model: z.string(),
  /** It was the agent's own model. */
  isAgents: z.boolean().optional(),
  /** Which of the versions under `--versus` it answered, from 1. */
  versus: z.int().optional(),
  recordedAt: z.iso.date(),
  toolLists: z.record(z.string(), storedTools),
  exchanges: z.array(exchange),
});

type Exchange = z.infer<typeof exchange>;
export type RecordedModel = z.infer<typeof recordedModel>;

export const RECORDING_FILE: StoredKind<{ runs: RecordedModel[] }> = {
  noun: 'recording',
  version: 1,
  schema: z.object({ runs: z.array(recordedModel).min(1) }),
};

function lineOf({ role, tool, text }: Message): string {
  return `${role}${tool === undefined ? '' : ` ${JSON.stringify(tool)}`}: ${text}`;
}

function messageOfLine(line: string): PromptMessage {
  const [opening = '', role, tool = ''] = ROLE.exec(line) ?? [];
  const text = line.slice(opening.length);
  const call = { toolCallId: '', toolName: String(tryParseJson(tool)) };
  if (role === 'system') return { role, content: text };
  if (role === 'user' || role === 'assistant') return { role, content: [{ type: 'text', text }] };
  return role === 'tool-call'
    ? { role: 'assistant', content: [{ type: role, ...call, input: tryParseJson(text) }] }
    : {
        role: 'tool',
        content: [{ type: 'tool-result', ...call, output: { type: 'text', value: text } }],
      };
}

function answerIn(answer: Reply | ModelError): Omit<Exchange, 'messages' | 'tools'> {
  if (answer instanceof ModelError) {
    const fault = answer.fault === 'blocked' ? 'blocked' : 'prompt-cut';
    return { stopReason: 'error', refusal: { fault, cause: answer.message, fix: answer.fix } };
  }
  const calls = toolCallsIn(answer.content).map(({ toolName, input }) => ({
    tool: toolName,
    input,
  }));
  const [inputTokens, outputTokens = 0] = [
    answer.usage.inputTokens.total,
    answer.usage.outputTokens.total,
  ];
  return {
    text: textOf(answer.content) || undefined,
    calls: calls.length > 0 ? calls : undefined,
    stopReason: answer.finishReason.unified,
    usage: inputTokens === undefined ? undefined : { inputTokens, outputTokens },
  };
}

export interface Taping {
  connection: Connection;
  /** All that has been said so far, sorted, so that only a real change shows in a diff. */
  take(): Pick<RecordedModel, 'toolLists' | 'exchanges'>;
}

export function tape(live: Connection): Taping {
  const { model } = live;
  const replies = new Map<string, Promise<Reply>>();
  const toolLists: RecordedModel['toolLists'] = {};
  const exchanges: [order: string, Exchange][] = [];

  function keep(request: ModelRequest, answer: Reply | ModelError): void {
    const { prompt: _prompt, tools: list, ...given } = request;
    const tools = createHash('sha256').update(JSON.stringify(list)).digest('hex').slice(0, 12);
    toolLists[tools] = list;
    const messages = messagesOf(request).map(lineOf);
    const settings = { ...JSON.parse(sortedJson(given)), responseFormat: given.responseFormat };
    exchanges.push([
      [...messages, '', tools, sortedJson(given)].join('\n'),
      { messages, tools, settings, ...answerIn(answer) },
    ]);
  }

  const taped = defineModel(model, (options) => {
    const request = withoutOdds(requestOf(options));
    const key = requestKey(request);
    const ask = async (): Promise<Reply> => {
      try {
        const reply = await model.doGenerate(options);
        keep(request, reply);
        return reply;
      } catch (error) {
        if (error instanceof ModelError && error.fault) keep(request, error);
        throw error;
      }
    };
    // A replay has one reply for each request, so two tasks that begin alike get the same one now.
    const reply = replies.get(key) ?? ask();
    replies.set(key, reply);
    return reply;
  });

  const byFirst = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);
  return {
    connection: { ...live, model: taped },
    take: () => ({
      toolLists: Object.fromEntries(Object.entries(toolLists).sort(byFirst)),
      exchanges: exchanges.toSorted(byFirst).map(([, each]) => each),
    }),
  };
}

function callOfExchange(each: Exchange, index: number, { toolLists }: RecordedModel): RecordedCall {
  const { messages, tools, settings, text, calls = [], stopReason, usage, refusal } = each;
  const content = calls.map(({ tool: toolName, input }, at): Content => {
    return { type: 'tool-call', toolCallId: `call_${index}_${at}`, toolName, input };
  });
  return {
    request: { ...settings, prompt: messages.map(messageOfLine), tools: toolLists[tools] ?? [] },
    content: text ? [{ type: 'text', text }, ...content] : content,
    stopReason,
    usage,
    refusal: refusal && new ModelError(refusal.cause, refusal.fix, refusal.fault),
  };
}

/** `fix` says how to record again. */
export function playBack(recorded: RecordedModel, fix: string): Connection {
  const calls = recorded.exchanges.map((each, index) => callOfExchange(each, index, recorded));
  return {
    model: replayModel(calls, (cause) => new ModelError(cause, fix, 'needs-live')),
    source: recordingSource({ model: { id: recorded.model }, recordedAt: recorded.recordedAt }),
  };
}

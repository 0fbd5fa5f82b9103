import { InputError } from '../../base/errors.ts';
import { isRecord, tryParseJson } from '../../base/json.ts';
import { count } from '../../base/phrases.ts';
import type { Connection } from '../../model/connection.ts';
import type { Message, ToolSpec } from '../../model/request.ts';
import type { Move } from '../../model/scripted.ts';
import { readRecording } from '../../trace/recording.ts';
import { type PlayerTurn, you } from '../../trace/you.ts';
import { note, print } from '../../views/terminal/output.ts';
import { askLine, choose } from '../../views/terminal/prompt.ts';
import { color, labelled, paragraph } from '../../views/terminal/text.ts';
import { renderTools } from '../../views/tools-view.ts';
import type { LoadedLesson } from '../lesson.ts';

const SPEAKERS: Record<Message['role'], string> = {
  system: 'System',
  user: 'User',
  assistant: 'You said',
  'tool-call': 'You called',
  'tool-result': 'Result',
};

function renderTurn({ index, request, messages, tokens }: PlayerTurn): string {
  const format =
    request.responseFormat?.type === 'json' ? request.responseFormat.schema : undefined;
  return [
    color.bold(`Model call ${index + 1}: you are the model, and this is all you know`),
    paragraph(`${count(tokens.count, 'token')}, ${tokens.how}`, { paint: color.dim }),
    ...(request.tools.length > 0 ? ['', renderTools(request.tools)] : []),
    '',
    ...messages.map(({ role, tool, text }) =>
      labelled(SPEAKERS[role], role === 'tool-call' ? `${tool} ${text}` : text),
    ),
    ...(format ? [labelled('Reply as', `JSON that fits ${JSON.stringify(format)}`)] : []),
  ].join('\n');
}

/** A typed value as its parameter's type. Text stays text; anything else is read as JSON. */
export function readTypedValue(typed: string, type: unknown): unknown {
  const value = tryParseJson(typed);
  if (type === 'string') return typeof value === 'string' ? value : typed;
  if (type === undefined) return value ?? typed;
  if (value !== undefined) return value;
  throw new InputError(`"${typed}" is not a JSON ${type}.`, 'Type it again.');
}

async function askArguments({ inputSchema }: ToolSpec): Promise<Record<string, unknown>> {
  const input: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(inputSchema.properties ?? {})) {
    const type = isRecord(schema) ? schema.type : undefined;
    const isOptional = !inputSchema.required?.includes(name);
    while (!(name in input)) {
      const typed = await askLine(
        `  ${name} (${type ?? 'any'}${isOptional ? ', Enter skips' : ''}):`,
      );
      if (typed === '' && isOptional) break;
      try {
        if (typed !== '') input[name] = readTypedValue(typed, type);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        note(`  ${error.message} ${error.fix}`);
      }
    }
  }
  return input;
}

async function askMove(turn: PlayerTurn): Promise<Move> {
  print('', renderTurn(turn));
  const { tools } = turn.request;
  const options = [...tools.map(({ name }) => name), 'reply'];
  const tool =
    tools.length > 0
      ? tools[await choose('\nYour move: call a tool, or reply.', options)]
      : undefined;
  if (tool) return { tool: tool.name, input: await askArguments(tool) };
  let reply = '';
  while (reply === '') reply = await askLine('  Your reply:');
  return reply;
}

/** `--you`: the learner answers each model call at the keyboard. */
export function playInTerminal(lesson: LoadedLesson): Connection {
  return you(askMove, readRecording(lesson));
}

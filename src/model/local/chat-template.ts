// A model reads one long text. Its chat template, which is in its file, makes that text from the
// messages and the tools.
import { Template } from '@huggingface/jinja';
import { ModelError, messageOf } from '../../base/errors.ts';
import type { CallOptions } from '../define-model.ts';
import { outputText, type ToolSpec } from '../request.ts';
import { readCalls } from './read-calls.ts';

export interface Chat {
  messages: object[];
  tools: object[];
}

export interface ChatTemplate {
  render(chat: Chat): string;
  /** What this model writes first when it calls a tool, up to the tool's name. */
  callOpening(): string;
}

const OTHER_MODEL =
  'Choose a model that writes its calls as JSON, as granite does, or run this one with Ollama.';

function messagesFor(message: CallOptions['prompt'][number]): object[] {
  if (message.role === 'system') return [{ role: 'system', content: message.content }];
  const texts: string[] = [];
  const calls: object[] = [];
  const results: object[] = [];
  for (const part of message.content) {
    if (part.type === 'file') {
      throw new ModelError(
        'A local model reads text alone, and a message holds a file.',
        'Send its text.',
      );
    }
    if (part.type === 'text') texts.push(part.text);
    if (part.type === 'tool-call') {
      const call = { name: part.toolName, arguments: part.input ?? {} };
      calls.push({ id: part.toolCallId, type: 'function', function: call });
    }
    if (part.type === 'tool-result') {
      const { toolCallId: tool_call_id, toolName: name, output } = part;
      results.push({ role: 'tool', tool_call_id, name, content: outputText(output) });
    }
  }
  if (message.role === 'tool') return results;
  const said = { role: message.role, content: texts.join('\n') };
  return [calls.length > 0 ? { ...said, tool_calls: calls } : said, ...results];
}

/** The request in the shape that every chat template takes, which is OpenAI's. */
export function chatOf(prompt: CallOptions['prompt'], tools: ToolSpec[]): Chat {
  return {
    messages: prompt.flatMap(messagesFor),
    tools: tools.map(({ name, description, inputSchema }) => {
      // zod adds these two to every tool, and they tell a model nothing.
      const { $schema: _dialect, additionalProperties: others, ...rest } = inputSchema;
      const parameters = others ? { ...rest, additionalProperties: others } : rest;
      return { type: 'function', function: { name, description, parameters } };
    }),
  };
}

/** Has the template write out a call, to see whether it takes tools and in what form. */
function findCallOpening(name: string, render: (chat: Chat, asks?: boolean) => string): string {
  const tool = { name: 'probe', description: 'A probe.', inputSchema: { type: 'object' as const } };
  const question = { role: 'user' as const, content: [{ type: 'text' as const, text: 'Go.' }] };
  const call = {
    type: 'tool-call' as const,
    toolCallId: 'probe0001',
    toolName: 'probe',
    input: {},
  };
  const asked = render(chatOf([question], [tool]));
  if (!asked.includes(tool.description)) {
    throw new ModelError(`The chat template of ${name} has no place for tools.`, OTHER_MODEL);
  }
  const answered = render(
    chatOf([question, { role: 'assistant', content: [call] }], [tool]),
    false,
  );
  let shared = 0;
  while (shared < asked.length && asked[shared] === answered[shared]) shared++;
  const written = answered.slice(shared);
  const [opening] = /^[^{]*\{\s*"name":\s*"/.exec(written) ?? [];
  if (opening && readCalls(written, opening).calls.length === 1) return opening;
  throw new ModelError(
    `${name} writes its tool calls in a form that cannot be read here: ${written.trim().slice(0, 120)}`,
    OTHER_MODEL,
  );
}

/** `marks` are the model's own texts for the start and the end of what it reads. */
export function chatTemplate(
  name: string,
  source: string | undefined,
  marks: { bos_token: string; eos_token: string },
): ChatTemplate {
  if (!source)
    throw new ModelError(`${name} has no chat template, so it cannot chat.`, OTHER_MODEL);
  let template: Template | undefined;
  let opening: string | undefined;

  function render({ messages, tools }: Chat, asks = true): string {
    try {
      template ??= new Template(source ?? '');
      const offered = tools.length > 0 ? { tools } : {};
      const settings = { add_generation_prompt: asks, enable_thinking: false };
      return template.render({ ...marks, ...offered, ...settings, messages });
    } catch (error) {
      throw new ModelError(`The chat template of ${name} failed: ${messageOf(error)}`, OTHER_MODEL);
    }
  }
  return {
    render,
    callOpening() {
      opening ??= findCallOpening(name, render);
      return opening;
    },
  };
}

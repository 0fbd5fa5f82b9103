import { createHash } from 'node:crypto';
import type { JSONSchema7, LanguageModelV4ToolResultOutput as ToolOutput } from '@ai-sdk/provider';
import { asText, sortedJson } from '../base/json.ts';
import type { CallOptions } from './define-model.ts';

/** All that a model knows of a tool. */
export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: JSONSchema7;
}

/** Everything in a call that can change the reply. */
export type ModelRequest = Omit<
  CallOptions,
  'tools' | 'abortSignal' | 'headers' | 'includeRawChunks'
> & {
  tools: ToolSpec[];
};

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool-call' | 'tool-result';
  text: string;
  tool?: string;
}

export function requestOf(options: CallOptions): ModelRequest {
  const { abortSignal: _signal, headers: _headers, includeRawChunks: _raw, ...rest } = options;
  return {
    ...rest,
    responseFormat: options.responseFormat?.type === 'json' ? options.responseFormat : undefined,
    tools: (options.tools ?? [])
      .filter((tool) => tool.type === 'function')
      .map(({ name, description = '', inputSchema }) => ({ name, description, inputSchema })),
  };
}

export function callOptionsOf(request: ModelRequest): CallOptions {
  return { ...request, tools: request.tools.map((tool) => ({ type: 'function', ...tool })) };
}

export function outputText(output: ToolOutput): string {
  return output.type === 'execution-denied' ? (output.reason ?? 'Denied.') : asText(output.value);
}

/** The prompt as a flat list of texts, without the ids that differ from run to run. */
export function messagesOf({ prompt }: Pick<ModelRequest, 'prompt'>): Message[] {
  return prompt.flatMap((message): Message[] => {
    if (message.role === 'system') return [{ role: 'system', text: message.content }];
    const role = message.role === 'user' ? 'user' : 'assistant';
    return message.content.flatMap((part): Message[] => {
      switch (part.type) {
        case 'text':
          return [{ role, text: part.text }];
        case 'tool-call':
          return [{ role: 'tool-call', tool: part.toolName, text: sortedJson(part.input) }];
        case 'tool-result':
          return [{ role: 'tool-result', tool: part.toolName, text: outputText(part.output) }];
        case 'file':
          return [{ role, text: JSON.stringify(part.data) }];
        default:
          return [];
      }
    });
  });
}

/** Equal for two requests exactly when a model would read the same thing under the same settings. */
export function requestKey(request: ModelRequest): string {
  const { prompt: _prompt, tools, responseFormat, ...settings } = request;
  // A schema keeps its own key order, because the model reads it in that order.
  const parts = [messagesOf(request), tools, responseFormat, sortedJson(settings)];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

export function instructionsOf(request: ModelRequest): string {
  return request.prompt
    .flatMap(({ role, content }) => (role === 'system' ? content : []))
    .join('\n');
}

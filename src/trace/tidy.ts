import type { LanguageModelV4Message as Message } from '@ai-sdk/provider';
import { isRecord } from '../base/json.ts';
import type { CallOptions } from '../model/define-model.ts';
import { outputText } from '../model/request.ts';

export const MAX_TOOL_OUTPUT_CHARACTERS = 8000;

/** One huge tool result would push the question out of a small window. The cut is announced. */
export function capToolOutput(options: CallOptions): CallOptions {
  const prompt = options.prompt.map((message): Message => {
    if (message.role !== 'tool') return message;
    const content = message.content.map((part) => {
      if (part.type !== 'tool-result') return part;
      const text = outputText(part.output);
      const excess = text.length - MAX_TOOL_OUTPUT_CHARACTERS;
      if (excess <= 0) return part;
      const value = `${text.slice(0, MAX_TOOL_OUTPUT_CHARACTERS)} [${excess} characters left out]`;
      return { ...part, output: { type: 'text' as const, value } };
    });
    return { ...message, content };
  });
  return { ...options, prompt };
}

/** Small models send "5" for 5. Nothing else is converted: wider coercion turns true into 1. */
export function unquoteNumbers(
  input: unknown,
  schema: unknown,
): { input: unknown; unquoted: string[] } {
  const unquoted: string[] = [];

  function convert(value: unknown, node: unknown, name: string): unknown {
    if (!isRecord(node)) return value;
    if (Array.isArray(value)) return value.map((item) => convert(item, node.items, name));
    const { properties } = node;
    if (isRecord(value) && isRecord(properties)) {
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, convert(item, properties[key], key)]),
      );
    }
    const wantsNumber = node.type === 'number' || node.type === 'integer';
    if (!wantsNumber || typeof value !== 'string' || !/^-?\d+(\.\d+)?$/.test(value)) return value;
    unquoted.push(name);
    return Number(value);
  }

  return { input: convert(input, schema, ''), unquoted };
}

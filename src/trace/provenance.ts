import { asText, isRecord } from '../base/json.ts';
import { messagesOf } from '../model/request.ts';
import type { Step, ToolCall } from './trace.ts';

export interface Origin {
  parameter: string;
  value: unknown;
  /** `choice` is a boolean or an enum member, which the schema itself offers. */
  from: 'question' | 'earlier' | 'result' | 'instructions' | 'choice' | 'nowhere';
  /** The tool whose result held the value. */
  tool?: string;
}

function words(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/** Whether the text holds the value as whole words, or as a number however it is grouped. */
export function mentions(text: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.every((item) => mentions(text, item));
  if (isRecord(value)) return mentions(text, Object.values(value));
  if (typeof value !== 'number') return words(text).includes(words(asText(value)));
  const numbers = text.match(/\d+(,\d{2,3}(?!\d))*(\.\d+)?/g) ?? [];
  return numbers.some((number) => Number(number.replaceAll(',', '')) === Math.abs(value));
}

/** A model may add what it knows, so "Lisbon, Portugal" comes from wherever Lisbon does. */
function isSource(text: string, value: unknown): boolean {
  const place = typeof value === 'string' ? value.replace(/\s*,[\p{L} ,.'-]+$/u, '') : value;
  return mentions(text, place || value);
}

/** Where each argument of a call stood in what the model had been sent when it made the call. */
export function originsOf(call: ToolCall, step: Step): Origin[] {
  const messages = messagesOf(step.request);
  const schema = step.request.tools.find(({ name }) => name === call.name)?.inputSchema;
  // An error often repeats the invented value that caused it, so that echo is no source.
  const sentBefore = (value: unknown, index: number): boolean =>
    messages
      .slice(0, index)
      .some(({ role, text }) => role === 'tool-call' && isSource(text, value));

  return Object.entries(isRecord(call.input) ? call.input : {}).map(
    ([parameter, value]): Origin => {
      const said = (role: string): boolean =>
        messages.some((message) => message.role === role && isSource(message.text, value));
      const routerFound = step.decision?.evidence.values.some(
        (found) => found.parameter === parameter,
      );
      const question = messages.findLast(({ role }) => role === 'user')?.text ?? '';
      if (routerFound || isSource(question, value)) return { parameter, value, from: 'question' };
      if (said('user')) return { parameter, value, from: 'earlier' };

      const result = messages.find(
        ({ role, text }, index) =>
          role === 'tool-result' && isSource(text, value) && !sentBefore(value, index),
      );
      if (result) return { parameter, value, from: 'result', tool: result.tool };
      if (said('system')) return { parameter, value, from: 'instructions' };

      const property = schema?.properties?.[parameter];
      const isMember =
        isRecord(property) &&
        Array.isArray(property.enum) &&
        property.enum.some((member) => member === value);
      return {
        parameter,
        value,
        from: isMember || typeof value === 'boolean' ? 'choice' : 'nowhere',
      };
    },
  );
}

export function describeOrigin({ from, tool }: Origin): string {
  return {
    question: 'from the question',
    earlier: 'from an earlier turn',
    result: `from the result of ${tool}`,
    instructions: 'from the instructions',
    choice: 'chosen from the schema',
    nowhere: 'from nowhere (not in the question or any result)',
  }[from];
}

// What stands around the tools, when they come in a request or a reply that was saved whole.
import { isRecord } from '../../base/json.ts';
import type { LoadedTools } from './lab-tool.ts';

const INSTRUCTION_KEYS = ['instructions', 'system', 'systemInstruction', 'system_instruction'];
const SETTING_KEY = /^(temperature|top_?[pk]|tool_?choice|tool_?config|generation_?config)$/i;

export function joinedText(value: unknown): string {
  if (Array.isArray(value)) return value.map(joinedText).filter(Boolean).join('\n');
  if (isRecord(value)) return joinedText(value.text ?? value.parts ?? value.content);
  return typeof value === 'string' ? value : '';
}

/** The system prompt changes the routes, so it is kept. Gemini's SDK has it under `config`. */
export function requestAround(value: unknown, source: string): Omit<LoadedTools, 'tools'> {
  if (!isRecord(value)) return {};
  const request = { ...value, ...(isRecord(value.config) && value.config) };
  const fields = new Map<string, unknown>(Object.entries(request));
  const systemTurns = [fields.get('messages'), fields.get('input')]
    .flat()
    .filter((turn) => isRecord(turn) && ['system', 'developer'].includes(String(turn.role)));
  const instructions = joinedText([...INSTRUCTION_KEYS.map((key) => fields.get(key)), systemTurns]);
  const unsent = [...fields.keys()].filter(
    (key) => SETTING_KEY.test(key) && ![null, 'auto'].includes(fields.get(key) as string),
  );
  return {
    ...(instructions && { instructions }),
    ...(unsent.length > 0 && {
      caveats: [`${source}: these settings of the request are not sent: ${unsent.join(', ')}.`],
    }),
  };
}

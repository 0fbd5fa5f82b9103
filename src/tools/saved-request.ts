// What stands around the tools, when they come in a request or a reply that was saved whole.
import { isRecord } from '../base/json.ts';
import type { LoadedTools } from './lab-tool.ts';

const INSTRUCTION_KEYS = ['instructions', 'system', 'systemInstruction', 'system_instruction'];
export const NUMBER_SETTINGS = [
  'temperature',
  'topP',
  'topK',
  'seed',
  'presencePenalty',
  'frequencyPenalty',
  'maxOutputTokens',
];
const SHAPES_A_REPLY =
  /^(temperature|top_?[pk]|seed|tool_?choice|tool_?config|generation_?config|reasoning|thinking|providerOptions|stopSequences)$/i;

/** A setting is sent when it has the AI SDK's name and shape. */
function isSendable(key: string, value: unknown): boolean {
  if (NUMBER_SETTINGS.includes(key)) return typeof value === 'number';
  if (key === 'toolChoice') return isRecord(value) && typeof value.type === 'string';
  if (key === 'reasoning') return typeof value === 'string';
  return key === 'stopSequences'
    ? Array.isArray(value)
    : key === 'providerOptions' && isRecord(value);
}

export function joinedText(value: unknown): string {
  if (Array.isArray(value)) return value.map(joinedText).filter(Boolean).join('\n');
  if (isRecord(value)) return joinedText(value.text ?? value.parts ?? value.content);
  return typeof value === 'string' ? value : '';
}

/** The requests of a file that has one on each line. */
export function savedRequestsIn(value: unknown): Record<string, unknown>[] | undefined {
  if (!Array.isArray(value)) return undefined;
  const bodies = value.map((line) => Object(line?.body ?? line?.request ?? line?.params ?? line));
  const isRequest = ({ name, messages, input, contents }: Record<string, unknown>): boolean =>
    !name && Boolean(messages ?? input ?? contents);
  return bodies.some(isRequest) ? bodies : undefined;
}

/** The system prompt changes the routes, so it is kept. Gemini's SDK has it under `config`. */
export function requestAround(value: unknown, source: string): Omit<LoadedTools, 'tools'> {
  const [first, ...rest] = savedRequestsIn(value)?.map((each) => requestAround(each, source)) ?? [];
  if (first && rest.some(({ instructions }) => instructions !== first.instructions)) {
    const caveat = `${source}: its requests have different system prompts, and the first is sent.`;
    return { ...first, caveats: [...(first.caveats ?? []), caveat] };
  }
  if (!isRecord(value)) return first ?? {};
  const request = { ...value, ...(isRecord(value.config) && value.config) };
  const fields = new Map<string, unknown>(Object.entries(request));
  const systemTurns = [fields.get('messages'), fields.get('input')]
    .flat()
    .filter((turn) => isRecord(turn) && ['system', 'developer'].includes(String(turn.role)));
  const instructions = joinedText([...INSTRUCTION_KEYS.map((key) => fields.get(key)), systemTurns]);
  const sent = [...fields].filter(([key, given]) => isSendable(key, given));
  const unsent = [...fields].flatMap(([key, given]) => {
    const isDefault = given === null || given === 'auto';
    return SHAPES_A_REPLY.test(key) && !isDefault && !isSendable(key, given) ? key : [];
  });
  return {
    ...(instructions && { instructions }),
    ...(sent.length > 0 && { settings: Object.fromEntries(sent) }),
    ...(unsent.length > 0 && {
      caveats: [`${source}: these settings of the request are not sent: ${unsent.join(', ')}.`],
    }),
  };
}

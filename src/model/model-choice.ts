import { InputError } from '../base/errors.ts';
import { didYouMean } from '../base/nearest.ts';
import { setting } from '../base/settings.ts';
import { type ModelObject, requireModelObject } from './define-model.ts';

export const DEFAULT_OLLAMA_TAG = 'granite4.1:3b';
export const SMALL_OLLAMA_TAG = 'granite4:350m';
// A free key allows many more calls a day on Flash-Lite than on Flash.
export const DEFAULT_GEMINI_ID = 'gemini-flash-lite-latest';

const NAMES = ['auto', 'local', 'ollama', 'gemini', 'openai', 'anthropic', 'offline'] as const;
const CHOICES =
  'The choices are auto, local, local:PATH.gguf, local:hf:OWNER/REPO, ollama, ollama:TAG, gemini, gemini:ID, openai:ID, anthropic:ID and offline.';
const PROVIDER_OF_ID: [RegExp, string][] = [
  [/\.gguf$|^hf:/i, 'local'],
  [/^granite/i, 'ollama'],
  [/^gemini-/i, 'gemini'],
  [/^(gpt-|o\d)/i, 'openai'],
  [/^claude-/i, 'anthropic'],
];

export type ModelChoice =
  | 'auto'
  | 'local'
  | 'ollama'
  | 'gemini'
  | 'offline'
  | `${'local' | 'ollama' | 'gemini' | 'openai' | 'anthropic'}:${string}`
  | ModelObject;

/** Plain data, so that it can go to a child process. `object` is the one in shared/model.ts. */
export type ParsedChoice =
  | { provider: 'auto' | 'local' | 'ollama' | 'gemini' | 'offline' | 'object'; id?: string }
  | { provider: 'openai' | 'anthropic'; id: string };

function guessAt(text: string): string {
  const id = text.replace(/^\w+[/:]/, '');
  for (const candidate of [text, id]) {
    const provider = PROVIDER_OF_ID.find(([pattern]) => pattern.test(candidate))?.[1];
    const guess = `${provider}:${candidate}`;
    if (provider && !/\s/.test(guess)) return `Did you mean ${guess}? `;
  }
  const [first = ''] = text.split(':');
  return NAMES.some((name) => name === first) ? '' : didYouMean(first, NAMES);
}

export function parseModelChoice(text: string, origin = 'MODEL'): ParsedChoice {
  const [first = '', ...rest] = text.trim().split(':');
  const provider = NAMES.find((name) => name === first.toLowerCase());
  const id = rest.join(':').trim();
  if (provider === 'openai' || provider === 'anthropic') {
    if (id) return { provider, id };
    throw new InputError(
      `${origin} is "${text}", which names a service and none of its models.`,
      `Write ${provider}:ID, where ID is a model that the service lists.`,
    );
  }
  if (provider && rest.length === 0) return { provider };
  if (provider === 'local' && id) return { provider, id };
  if ((provider === 'ollama' || provider === 'gemini') && /^[\w./:@-]+$/.test(id)) {
    return { provider, id };
  }
  throw new InputError(
    `${origin} is "${text}", which names no model.`,
    guessAt(text.trim()) + CHOICES,
  );
}

/** The MODEL setting if there is one, otherwise the line in shared/model.ts. */
export function chosenModel(constant: ModelChoice): ParsedChoice {
  const override = setting('MODEL');
  if (override !== undefined) return parseModelChoice(override, 'The MODEL setting');
  const origin = 'MODEL in shared/model.ts';
  if (typeof constant === 'string') return parseModelChoice(constant, origin);
  const { provider, modelId } = requireModelObject(constant, origin);
  return { provider: 'object', id: `${provider}/${modelId}` };
}

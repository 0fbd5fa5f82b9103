import { InputError } from '../base/errors.ts';
import { didYouMean } from '../base/nearest.ts';
import { setting } from '../base/settings.ts';

export const DEFAULT_OLLAMA_TAG = 'granite4.1:3b';
export const DEFAULT_GEMINI_ID = 'gemini-flash-latest';

const PROVIDERS = ['auto', 'ollama', 'gemini', 'offline'] as const;
type Provider = (typeof PROVIDERS)[number];

export type ModelChoice = Provider | `ollama:${string}` | `gemini:${string}`;

export interface ParsedChoice {
  provider: Provider;
  /** The Ollama tag or Gemini id, when one was named. */
  id?: string;
}

export function parseModelChoice(text: string, origin = 'MODEL'): ParsedChoice {
  const [first = '', ...rest] = text.trim().split(':');
  const provider = PROVIDERS.find((name) => name === first.toLowerCase());
  const id = rest.join(':').trim();
  if (provider && rest.length === 0) return { provider };
  if ((provider === 'ollama' || provider === 'gemini') && /^[\w./:@-]+$/.test(id)) {
    return { provider, id };
  }
  const guess = /^granite/i.test(text)
    ? `Did you mean ollama:${text}? `
    : /^gemini-/i.test(text)
      ? `Did you mean gemini:${text}? `
      : didYouMean(first, PROVIDERS);
  throw new InputError(
    `${origin} is "${text}", which names no model.`,
    `${guess}The choices are auto, ollama, ollama:TAG, gemini, gemini:ID and offline.`,
  );
}

/** The MODEL setting if there is one, otherwise the line in shared/model.ts. */
export function chosenModel(constant: string): ParsedChoice {
  const override = setting('MODEL');
  return override === undefined
    ? parseModelChoice(constant, 'MODEL in shared/model.ts')
    : parseModelChoice(override, 'The MODEL setting');
}

import { explainCodeError } from '../base/code-error.ts';
import { InputError } from '../base/errors.ts';
import { setting } from '../base/settings.ts';
import { isModelObject, type ModelObject } from './define-model.ts';
import type { ParsedChoice } from './model-choice.ts';

export interface ProviderSettings {
  baseURL: string;
  apiKey?: string;
  fetch: typeof fetch;
}

type MakeModel = (id: string, settings: ProviderSettings) => ModelObject | Promise<ModelObject>;
type ProviderName = 'local' | 'ollama' | 'gemini' | 'openai' | 'openaiCompatible' | 'anthropic';

/** How each service's model is made. Those that shared/model.ts gives replace the ones here. */
export type Providers = Partial<Record<ProviderName, MakeModel>>;

const USUAL: Required<Providers> = {
  local: async (id) => (await import('./local/provider.ts')).local(id),
  ollama: async (id, settings) =>
    (await import('ollama-ai-provider-v2')).createOllama(settings)(id),
  gemini: async (id, settings) => (await import('@ai-sdk/google')).createGoogle(settings)(id),
  openai: async (id, settings) => (await import('@ai-sdk/openai')).createOpenAI(settings)(id),
  // Other servers copy OpenAI's older API, chat completions, and few of them its newer one.
  openaiCompatible: async (id, settings) =>
    (await import('@ai-sdk/openai-compatible')).createOpenAICompatible({
      ...settings,
      name: 'openai',
      includeUsage: true,
      supportsStructuredOutputs: true,
    })(id),
  anthropic: async (id, settings) =>
    (await import('@ai-sdk/anthropic')).createAnthropic(settings)(id),
};

/** Starts loading a choice's package, for a caller with something else to wait for. It contacts nothing. */
export function preload({ provider }: ParsedChoice): void {
  const packages: Record<string, () => Promise<unknown>> = {
    ollama: () => import('ollama-ai-provider-v2'),
    gemini: () => import('@ai-sdk/google'),
    openai: () =>
      setting('OPENAI_BASE_URL') ? import('@ai-sdk/openai-compatible') : import('@ai-sdk/openai'),
    anthropic: () => import('@ai-sdk/anthropic'),
  };
  packages[provider === 'auto' ? 'ollama' : provider]?.().catch(() => {}); // Connecting reports it.
}

export type ModelMaker = (
  name: ProviderName,
  ...args: Parameters<MakeModel>
) => Promise<ModelObject>;

/** Runs a provider's lines. A learner may have edited them, so a slip there gets its line. */
export function modelMaker(own: Providers = {}): ModelMaker {
  return async (name, id, settings) => {
    const refuse = (why: string): InputError =>
      new InputError(
        `The ${name} provider ${why}`,
        'Mend its lines in shared/model.ts. If a package is missing: npm ci',
      );
    let model: unknown;
    try {
      model = await (own[name] ?? USUAL[name])(id, settings);
    } catch (error) {
      throw refuse(`threw: ${explainCodeError(error)}`);
    }
    if (isModelObject(model)) return model;
    throw refuse('did not return an AI SDK language model.');
  };
}

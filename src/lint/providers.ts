// What each provider refuses. docs/lint.md gives the source of every entry.

export const LINT_PROVIDERS = ['openai', 'anthropic', 'gemini', 'ollama'] as const;
export type Provider = (typeof LINT_PROVIDERS)[number];

export interface ProviderLimits {
  label: string;
  /** Matches what a tool's name may not hold. */
  badInName?: RegExp;
  longestName?: number;
  parameterName?: RegExp;
  badAtRoot?: string[];
  needsItems?: boolean;
  /** With `strict: true`, every object must be closed and must require all its properties. */
  checksStrict?: boolean;
  mostTools?: number;
}

export const LIMITS_OF: Record<Provider, ProviderLimits> = {
  openai: {
    label: 'OpenAI',
    badInName: /[^\w-]/u,
    longestName: 64,
    badAtRoot: ['oneOf', 'anyOf', 'allOf', 'enum', 'not'],
    needsItems: true,
    checksStrict: true,
    mostTools: 128,
  },
  anthropic: {
    label: 'Anthropic',
    badInName: /[^\w-]/u,
    longestName: 128,
    parameterName: /^[\w.-]{1,64}$/,
    badAtRoot: ['oneOf', 'anyOf', 'allOf'],
  },
  gemini: {
    label: 'Gemini',
    badInName: /[^\w.:-]|^[^A-Za-z_]/u,
    longestName: 128,
    needsItems: true,
    mostTools: 512,
  },
  ollama: { label: 'Ollama' },
};

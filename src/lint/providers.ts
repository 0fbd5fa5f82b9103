// What each provider refuses. docs/lint.md gives the source of every entry.

export const LINT_PROVIDERS = ['openai', 'anthropic', 'gemini', 'ollama'] as const;
export type Provider = (typeof LINT_PROVIDERS)[number];

/** What `strict: true` adds. Every object must also set `additionalProperties` to false. */
export interface StrictLimits {
  badKeywords: RegExp;
  formats: RegExp;
  requiresAll?: boolean;
  refusesRecursion?: boolean;
  highestMinItems?: number;
  mostTools?: number;
}

export interface ProviderLimits {
  label: string;
  /** Matches what a tool's name may not hold. */
  badInName?: RegExp;
  longestName?: number;
  parameterName?: RegExp;
  badAtRoot?: string[];
  needsItems?: boolean;
  needsProperties?: boolean;
  strict?: StrictLimits;
  mostTools?: number;
}

export const LIMITS_OF: Record<Provider, ProviderLimits> = {
  openai: {
    label: 'OpenAI',
    badInName: /[^\w-]/u,
    longestName: 64,
    badAtRoot: ['oneOf', 'anyOf', 'allOf', 'enum', 'not'],
    needsItems: true,
    needsProperties: true,
    strict: {
      badKeywords: /^(oneOf|allOf|not|if|dependent\w+|propertyNames|uniqueItems|contains)$/,
      formats: /^(date-time|time|date|duration|email|hostname|ipv[46]|uuid)$/,
      requiresAll: true,
    },
    mostTools: 128,
  },
  anthropic: {
    label: 'Anthropic',
    badInName: /[^\w-]/u,
    longestName: 128,
    parameterName: /^[\w.-]{1,64}$/,
    badAtRoot: ['oneOf', 'anyOf', 'allOf'],
    strict: {
      badKeywords: /^(oneOf|(exclusiveM|m)(in|ax)imum|multipleOf|m(in|ax)Length|maxItems)$/,
      formats: /^(date-time|time|date|duration|email|hostname|ipv[46]|uuid|uri)$/,
      refusesRecursion: true,
      highestMinItems: 1,
      mostTools: 20,
    },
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

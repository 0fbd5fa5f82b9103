import { ModelError } from '../base/errors.ts';
import { modelTimeoutSeconds } from '../base/settings.ts';
import type { Connection } from './connection.ts';
import { DEFAULT_GEMINI_ID, DEFAULT_OLLAMA_TAG, type ParsedChoice } from './model-choice.ts';

const PROVIDERS = {
  offline: () => import('./offline.ts'),
  ollama: () => import('./ollama/model.ts'),
  gemini: () => import('./gemini/model.ts'),
};

/** Starts loading a provider's code, for a caller with something else to wait for. It contacts nothing. */
export function preload({ provider }: ParsedChoice): void {
  PROVIDERS[provider === 'auto' ? 'ollama' : provider]().catch(() => {}); // connect() will report it.
}

async function connectOffline(note?: string): Promise<Connection> {
  const { offline } = await PROVIDERS.offline();
  const { model, source } = offline();
  return { model, source: { ...source, note } };
}

/** Never Gemini: nobody's text or quota leaves the machine unless they chose that. */
async function connectAutomatically(): Promise<Connection> {
  const { installedModels, pickGranite } = await import('./ollama/api.ts');
  let granite: string | undefined;
  try {
    granite = pickGranite(await installedModels());
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return connectOffline(`${error.message} To get a live model: npm run doctor`);
  }
  if (!granite) return connectOffline('Ollama has no granite model. To get one: npm run setup');
  return connect({ provider: 'ollama', id: granite });
}

/** Each provider is loaded only when chosen. A model chosen by name never falls back. */
export async function connect({ provider, id }: ParsedChoice): Promise<Connection> {
  modelTimeoutSeconds(); // A bad value is refused before any work.
  switch (provider) {
    case 'auto':
      return connectAutomatically();
    case 'offline':
      return connectOffline();
    case 'ollama':
      return (await PROVIDERS.ollama()).connectOllama(id ?? DEFAULT_OLLAMA_TAG);
    case 'gemini':
      return (await PROVIDERS.gemini()).connectGemini(id ?? DEFAULT_GEMINI_ID);
  }
}

import { InputError, ModelError } from '../base/errors.ts';
import { modelTimeoutSeconds } from '../base/settings.ts';
import type { Connection } from './connection.ts';
import { DEFAULT_GEMINI_ID, DEFAULT_OLLAMA_TAG, type ParsedChoice } from './model-choice.ts';
import { modelMaker, type Providers } from './providers.ts';

/** What shared/model.ts exports. One from version 0.1 has no `providers`. */
export interface ModelFile {
  MODEL: unknown;
  providers?: Providers;
}

async function connectOffline(note?: string): Promise<Connection> {
  const { model, source } = (await import('./offline.ts')).offline();
  return { model, source: { ...source, note } };
}

/** Never a paid model: nobody's text or money leaves the machine unless they chose that. */
async function connectAutomatically(file: ModelFile): Promise<Connection> {
  const { installedModels, pickGranite } = await import('./ollama/api.ts');
  let granite: string | undefined;
  try {
    granite = pickGranite(await installedModels());
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return connectOffline(`${error.message} To get a live model: npm run doctor`);
  }
  if (!granite) return connectOffline('Ollama has no granite model. To get one: npm run setup');
  return connectThrough(file, { provider: 'ollama', id: granite });
}

/** Each provider is loaded only when chosen. A model chosen by name never falls back. */
export async function connectThrough(file: ModelFile, choice: ParsedChoice): Promise<Connection> {
  modelTimeoutSeconds(); // A bad value is refused before any work.
  const make = modelMaker(file.providers);
  switch (choice.provider) {
    case 'auto':
      return connectAutomatically(file);
    case 'offline':
      return connectOffline();
    case 'ollama':
      return (await import('./ollama/model.ts')).connectOllama(
        choice.id ?? DEFAULT_OLLAMA_TAG,
        make,
      );
    case 'gemini':
      return (await import('./gemini/model.ts')).connectGemini(
        choice.id ?? DEFAULT_GEMINI_ID,
        make,
      );
    case 'openai':
      return (await import('./hosted/openai.ts')).connectOpenAI(choice.id, make);
    case 'anthropic':
      return (await import('./hosted/anthropic.ts')).connectAnthropic(choice.id, make);
    case 'object':
      if (typeof file.MODEL === 'object') {
        return (await import('./hosted/object.ts')).connectObjectInFile(file.MODEL);
      }
      throw new InputError(
        'shared/model.ts has changed since this command began.',
        'Start it again.',
      );
  }
}

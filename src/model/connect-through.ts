import { InputError, ModelError } from '../base/errors.ts';
import { modelTimeoutSeconds } from '../base/settings.ts';
import type { Connection } from './connection.ts';
import { DEFAULT_GEMINI_ID, DEFAULT_OLLAMA_TAG, type ParsedChoice } from './model-choice.ts';
import { modelMaker, type Providers } from './providers.ts';

/** What shared/model.ts exports. */
export interface ModelFile {
  MODEL: unknown;
  providers?: Providers;
}

async function connectOffline(note?: string): Promise<Connection> {
  const { model, source } = (await import('./offline.ts')).offline();
  return { model, source: { ...source, note } };
}

async function graniteOnOllama(): Promise<string | undefined> {
  const { installedModels, pickGranite } = await import('./ollama/api.ts');
  return installedModels().then(pickGranite, (error: unknown) => {
    if (error instanceof ModelError) return undefined;
    throw error;
  });
}

/** Never a paid model: nobody's text or money leaves the machine unless they chose that. */
async function connectAutomatically(file: ModelFile): Promise<Connection> {
  const granite = await graniteOnOllama();
  if (granite) return connectThrough(file, { provider: 'ollama', id: granite });
  try {
    await (await import('./local/model-file.ts')).refuseUnnamedDownload();
    return await connectThrough(file, { provider: 'local' });
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return connectOffline(`There is no language model to use. ${error.message} ${error.fix}`);
  }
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
    case 'local':
      return (await import('./local/connect.ts')).connectLocal(choice.id, make);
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
        return (await import('./hosted/object.ts')).connectObject(file.MODEL, { getsRoom: true });
      }
      throw new InputError(
        'shared/model.ts has changed since this command began.',
        'Start it again.',
      );
  }
}

import type { Connection } from '../connection.ts';
import type { ModelMaker } from '../providers.ts';
import { connectToApi } from './api.ts';
import { addressSetting } from './service.ts';

export function connectOpenAI(id: string, make: ModelMaker): Promise<Connection> {
  const otherURL = addressSetting('OPENAI_BASE_URL')?.replace(/\/chat\/completions$/, '');
  const api = {
    provider: 'openai',
    company: 'OpenAI',
    usualURL: 'https://api.openai.com/v1',
    keysAt: 'platform.openai.com/api-keys',
    otherURL,
  };
  return connectToApi(api, id, (settings) =>
    make(otherURL ? 'openaiCompatible' : 'openai', id, settings),
  );
}

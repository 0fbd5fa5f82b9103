import type { Connection } from '../connection.ts';
import type { ModelMaker } from '../providers.ts';
import { connectToApi } from './api.ts';
import { addressSetting } from './service.ts';

export function connectAnthropic(id: string, make: ModelMaker): Promise<Connection> {
  const api = {
    provider: 'anthropic',
    company: 'Anthropic',
    usualURL: 'https://api.anthropic.com/v1',
    keysAt: 'console.anthropic.com',
    // Anthropic's own tools take the setting without /v1, and the AI SDK takes it with.
    otherURL: addressSetting('ANTHROPIC_BASE_URL')?.replace(/(\/v1(\/messages)?)?$/, '/v1'),
    // The API demands a cap. The provider warns when it has to guess one for a model.
    usualCap: 4096,
  };
  return connectToApi(api, id, (settings) => make('anthropic', id, settings));
}

import { wrapLanguageModel } from 'ai';
import { setting } from '../../base/settings.ts';
import type { Connection } from '../connection.ts';
import type { ModelObject } from '../define-model.ts';
import type { ProviderSettings } from '../providers.ts';
import { watchedFetch } from '../wire.ts';
import { adaptingFetch } from './adapting-fetch.ts';
import { hostedModel } from './hosted-model.ts';
import { checkedKey, type Service } from './service.ts';

/** A company's API, which other servers speak too. */
export interface SharedApi {
  /** The first half of a choice, such as `openai`. In capitals, it begins the settings' names. */
  provider: string;
  company: string;
  usualURL: string;
  keysAt: string;
  /** The address of another server, when a setting gives one. */
  otherURL?: string;
  usualCap?: number;
}

/** Another server's own temperature is often 1, at which no check would give one verdict twice. */
function repeatable(model: ModelObject): ModelObject {
  return wrapLanguageModel({
    model,
    middleware: {
      // A seed marks one of several repeats, which are meant to differ.
      transformParams: async ({ params }) =>
        params.seed === undefined ? { ...params, temperature: params.temperature ?? 0 } : params,
    },
  });
}

export async function connectToApi(
  { provider, company, usualURL, keysAt, otherURL, usualCap }: SharedApi,
  id: string,
  make: (settings: ProviderSettings) => Promise<ModelObject>,
): Promise<Connection> {
  const keyName = `${provider.toUpperCase()}_API_KEY`;
  const addressName = `${provider.toUpperCase()}_BASE_URL`;
  const baseURL = otherURL ?? usualURL;
  const { host } = new URL(baseURL);
  const isOther = baseURL !== usualURL;
  const service: Service = {
    name: isOther ? `the server at ${host}` : company,
    modelId: id,
    usualCap,
    keyFix: `Put ${isOther ? 'its key' : `a key from ${keysAt}`} in .env as ${keyName} (see .env.example).`,
    modelFix: `Name one that it lists, with MODEL=${provider}:ID.`,
    addressFix: isOther
      ? `Check that the server is running, and that ${addressName} is its address, which usually ends in /v1.`
      : 'Check your network.',
  };
  // The provider insists on a key, though a server on your own machine asks for none.
  const apiKey = checkedKey(setting(keyName) ?? (isOther ? 'none' : undefined), service);
  const model = await make({ baseURL, apiKey, fetch: isOther ? adaptingFetch(id) : watchedFetch });
  const label = `${id}, live on ${service.name}`;
  return {
    model: hostedModel(isOther ? repeatable(model) : model, service),
    // Two servers may give one name to two models, so the address tells their replies apart.
    source: { kind: 'live', id: `${provider}:${id}`, label, hosted: true, digest: baseURL },
  };
}

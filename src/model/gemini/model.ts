import { geminiKey } from '../../base/settings.ts';
import type { Connection } from '../connection.ts';
import { hostedModel } from '../hosted/hosted-model.ts';
import { addressSetting, checkedKey } from '../hosted/service.ts';
import type { ModelMaker } from '../providers.ts';
import { callBehind, watchedFetch } from '../wire.ts';
import { geminiService } from './errors.ts';

const GOOGLE = 'https://generativelanguage.googleapis.com';
// What Google documents for its Flash and Pro models. The API's replies do not carry it.
const WINDOW = 1_048_576;

/** The provider does not pass on `modelVersion`, so it is read from the reply as that goes by. */
const fetchNotingVersion: typeof fetch = async (url, init) => {
  const response = await watchedFetch(url, init);
  const { facts } = callBehind(init);
  const decoder = new TextDecoder();
  let text = '';
  const noting = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, controller) {
      if (!facts.modelVersion) text += decoder.decode(bytes, { stream: true });
      facts.modelVersion ??= /"modelVersion":\s*"([^"]+)"/.exec(text)?.[1];
      controller.enqueue(bytes);
    },
  });
  return new Response(response.body?.pipeThrough(noting), response);
};

export async function connectGemini(id: string, make: ModelMaker): Promise<Connection> {
  const service = geminiService(id);
  const apiKey = checkedKey(geminiKey(), service);
  const root = addressSetting('GOOGLE_GEMINI_BASE_URL') ?? GOOGLE;
  const baseURL = root.replace(/(\/v1beta)?$/, '/v1beta');
  const model = await make('gemini', id, { apiKey, baseURL, fetch: fetchNotingVersion });
  const label = `${id}, live on Gemini`;
  return {
    model: hostedModel(model, service),
    source: { kind: 'live', id: `gemini:${id}`, label, window: WINDOW, hosted: true },
  };
}

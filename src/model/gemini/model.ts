import { setTimeout as sleep } from 'node:timers/promises';
import { createGoogle } from '@ai-sdk/google';
import { activity } from '../../base/activity.ts';
import { InputError, ModelError, UserError } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { geminiKey, setting } from '../../base/settings.ts';
import { type CallFacts, type Connection, withFacts } from '../connection.ts';
import { callModel, defineModel, type Generate, type Reply } from '../define-model.ts';
import { withTimeLimit } from '../time-limit.ts';
import { explainGeminiError, KEY_FIX, retryDelay } from './errors.ts';

const MAX_RETRIES = 3;
const LONGEST_WAIT_SECONDS = 90;
// What Google documents for its Flash and Pro models. The API's replies do not carry it.
const WINDOW = 1_048_576;

function baseUrl(): string | undefined {
  const root = setting('GOOGLE_GEMINI_BASE_URL');
  if (root === undefined) return undefined;
  if (!/^https?:\/\//i.test(root) || !URL.canParse(root)) {
    throw new InputError(
      'GOOGLE_GEMINI_BASE_URL is not a web address.',
      "Begin it with https://, or remove it to use Google's own server.",
    );
  }
  return `${root.replace(/(\/v1beta)?\/*$/, '')}/v1beta`;
}

function refuseIfBlocked(reply: Reply): void {
  const feedback = reply.providerMetadata?.google?.promptFeedback;
  const blockReason = isRecord(feedback) ? feedback.blockReason : undefined;
  if (reply.finishReason.unified !== 'content-filter' && !blockReason) return;
  throw new ModelError(
    `Gemini's safety filter blocked this request (${blockReason ?? reply.finishReason.raw}).`,
    'Reword the question, or run it with MODEL=ollama.',
    'blocked',
  );
}

export function connectGemini(id: string): Connection {
  const apiKey = geminiKey();
  if (!apiKey) throw new ModelError('Gemini needs a key, and none is set.', KEY_FIX);
  if (/[^!-~]/.test(apiKey)) {
    throw new ModelError(
      'The Gemini key has a character that no key has, such as a curly quote or a space.',
      'Paste it again, with nothing around it.',
    );
  }
  const baseURL = baseUrl();

  const generateOnce: Generate = async (options, onText) => {
    const facts: CallFacts = {};
    const watchedFetch: typeof fetch = (url, init) => {
      facts.wire = { path: new URL(String(url)).pathname, body: JSON.parse(String(init?.body)) };
      // A redirect would carry the key to a server that nobody chose.
      return fetch(url, { ...init, redirect: 'error' });
    };
    const google = createGoogle({ apiKey, baseURL, fetch: watchedFetch });
    const reply = await withTimeLimit(id, options.abortSignal, (abortSignal) =>
      callModel(google(id), { ...options, abortSignal }, onText),
    );
    refuseIfBlocked(reply);
    const body = reply.response?.body;
    if (isRecord(body) && typeof body.modelVersion === 'string')
      facts.modelVersion = body.modelVersion;
    return withFacts(reply, facts);
  };

  const model = defineModel({ provider: 'gemini', modelId: id }, async (options, onText) => {
    for (let retries = 0; ; retries++) {
      try {
        return await generateOnce(options, onText);
      } catch (error) {
        if (error instanceof UserError || options.abortSignal?.aborted) throw error;
        const delay = retryDelay(error);
        if (!delay || delay.seconds > LONGEST_WAIT_SECONDS || retries === MAX_RETRIES) {
          throw explainGeminiError(error, id, options);
        }
        activity.emit('notice', `${delay.why}. Waiting ${Math.ceil(delay.seconds)} s.`);
        await sleep(delay.seconds * 1000, undefined, { signal: options.abortSignal });
      }
    }
  });
  const label = `${id}, live on Gemini`;
  return { model, source: { kind: 'live', id: `gemini:${id}`, label, window: WINDOW } };
}

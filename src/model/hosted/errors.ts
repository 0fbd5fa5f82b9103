import {
  InvalidPromptError,
  LoadAPIKeyError,
  UnsupportedFunctionalityError,
} from '@ai-sdk/provider';
import { codeOf, ModelError, messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';
import { shorten } from '../../base/phrases.ts';
import { withoutKeys } from '../../base/settings.ts';
import type { CallOptions } from '../define-model.ts';
import { type HttpFailure, type Service, subjectOf } from './service.ts';

// Waiting mends none of these, though they come with the status of a rate limit.
const SPENT = /per.?day|limit: 0\b|insufficient_quota|\bcredits?\b|spend(ing)? (cap|limit)/i;
const TOO_LONG =
  /context.?(length|size|window)|prompt is too long|input token count|too many tokens|request too large/i;

/** The status and words of an error that a server answered with. A network failure has none. */
export function httpFailureOf(error: unknown): HttpFailure | undefined {
  if (!isRecord(error) || typeof error.statusCode !== 'number') return undefined;
  const body = String(error.responseBody ?? '');
  // Ollama's provider, for one, leaves the server's own words in the body.
  const words = /"error":\s*"((?:[^"\\]|\\.)*)"/.exec(body)?.[1] ?? messageOf(error);
  const headers = (error.responseHeaders ?? {}) as HttpFailure['headers'];
  return { status: error.statusCode, said: shorten(withoutKeys(words), 700), body, headers };
}

export function isSpent({ status, said, body }: HttpFailure): boolean {
  return status === 402 || ([400, 429].includes(status) && SPENT.test(`${said} ${body}`));
}

function explainHttpFailure(failure: HttpFailure, service: Service): ModelError {
  const { status, said, body } = failure;
  const { modelId } = service;
  const name = subjectOf(service);
  const because = (cause: string, fix: string): ModelError =>
    new ModelError(`${cause} It said: ${said || `HTTP ${status}`}`, fix);

  if (status === 401 || status === 403 || (status === 400 && /API.?key/i.test(body))) {
    return because(`${name} did not accept the key.`, service.keyFix);
  }
  if (status === 413 || (status === 400 && TOO_LONG.test(said))) {
    return new ModelError(
      `The prompt is longer than the context window of ${modelId}, so it is not judged.`,
      'Shorten the question, the descriptions or the tool results, or offer fewer tools.',
      'prompt-cut',
    );
  }
  if (isSpent(failure) && (status !== 400 || /credit/i.test(said))) {
    return because(
      `${name} has no quota or credit for ${modelId} on this key.`,
      service.quotaFix ??
        'Look at the billing and limits of your account, or choose another model.',
    );
  }
  if (status === 429) {
    return because(
      `${name} still limits the rate of your calls.`,
      'Try again in a few minutes. In the lab, a lower --concurrency helps.',
    );
  }
  if (status === 404 && !/model/i.test(body)) {
    return new ModelError(`${name} has nothing at that address (HTTP 404).`, service.addressFix);
  }
  if (status === 404 || /model_not_found|not a valid model|(invalid|unknown) model/i.test(body)) {
    return because(`${name} has no model ${modelId}; it may be retired.`, service.modelFix);
  }
  if (status < 300) {
    return new ModelError(
      `The reply from ${service.name} was cut off, or is not in the form of its API.`,
      `Run it again. ${service.addressFix}`,
    );
  }
  return because(
    `${name} failed with HTTP ${status}.`,
    status < 500
      ? 'It did not accept the request. Mend what it names, or choose another model.'
      : 'The fault is on its side. Try again later, or choose another model.',
  );
}

export function explainFailure(error: unknown, service: Service, params: CallOptions): ModelError {
  const failure = httpFailureOf(error);
  if (failure) return service.explain?.(failure, params) ?? explainHttpFailure(failure, service);
  const said = shorten(
    withoutKeys(isRecord(error) && error.message ? String(error.message) : messageOf(error)),
    300,
  );
  if (UnsupportedFunctionalityError.isInstance(error) || InvalidPromptError.isInstance(error)) {
    return new ModelError(
      `${subjectOf(service)} cannot take this request: ${said}`,
      'Change that part of the request, or choose another model.',
      'blocked',
    );
  }
  if (LoadAPIKeyError.isInstance(error)) {
    return new ModelError(`${subjectOf(service)} has no key: ${said}`, service.keyFix);
  }
  return new ModelError(
    `Cannot get a reply from ${service.name} (${codeOf(error) ?? said}).`,
    service.addressFix,
  );
}

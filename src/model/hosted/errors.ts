import {
  InvalidPromptError,
  LoadAPIKeyError,
  UnsupportedFunctionalityError,
} from '@ai-sdk/provider';
import { codeOf, ModelError, messageOf } from '../../base/errors.ts';
import { asText, isRecord, tryParseJson } from '../../base/json.ts';
import { shorten } from '../../base/phrases.ts';
import { withoutKeys } from '../../base/settings.ts';
import type { CallOptions } from '../define-model.ts';
import { type HttpFailure, type Service, subjectOf } from './service.ts';

const TOO_LONG =
  /context.?(length|size|window)|prompt is too long|input token count|too many tokens|request too large/i;

/** The status and words of an error that a server answered with. A network failure has none. */
export function httpFailureOf(error: unknown): HttpFailure | undefined {
  if (!isRecord(error)) return undefined;
  const body = String(error.responseBody ?? '');
  const parsed = [tryParseJson(body)].flat()[0];
  // An error in a stream comes with no body around it.
  const told = isRecord(parsed) ? (parsed.error ?? parsed) : (parsed ?? error);
  const fields: Record<string, unknown> = isRecord(told) ? told : { message: told };
  const { code, message, detail } = fields;
  const sent = typeof error.statusCode === 'number' ? error.statusCode : undefined;
  // A gateway that has already answered 200 gives the true status in the body.
  const status = (sent ?? 0) < 300 && /^[45]\d\d$/.test(String(code)) ? Number(code) : sent;
  if (status === undefined) return undefined;
  const isBare =
    status >= 300 &&
    body.trim() !== '' &&
    parsed === undefined &&
    !body.trimStart().startsWith('<');
  const words = isBare ? body.trim() : asText(message ?? detail ?? messageOf(error));
  const headers = (error.responseHeaders ?? {}) as HttpFailure['headers'];
  return { status, said: shorten(withoutKeys(words), 700), body, headers };
}

function fixFor({ status, said }: HttpFailure, service: Service): string {
  if (status === 401 || /API.?key/i.test(said)) return service.keyFix;
  if (status >= 500) return 'The fault is on its side. Try again later, or choose another model.';
  const usual = 'Mend what it names, or choose another model.';
  if (status < 300) return `Run it again. ${service.addressFix}`;
  if (status === 404)
    return `${usual}\nIf it lacks the model: ${service.modelFix}\nIf the address is wrong: ${service.addressFix}`;
  if (status !== 429) return usual;
  return `${usual} If it limits your rate, try later, or lower the lab's --concurrency. ${service.quotaFix ?? ''}`.trim();
}

/** Services give one status many meanings, so the cause is always in the service's own words. */
function explainHttpFailure(failure: HttpFailure, service: Service): ModelError {
  const { status, said } = failure;
  if (status === 413 || (status === 400 && TOO_LONG.test(said))) {
    return new ModelError(
      `The prompt is longer than the context window of ${service.modelId}, so it is not judged. It said: ${said}`,
      'Shorten the question, the descriptions or the tool results, or offer fewer tools.',
      'prompt-cut',
    );
  }
  const what =
    status < 300
      ? 'sent a reply that was cut off, or is not in the form of its API'
      : `failed with HTTP ${status}`;
  const cause = `${subjectOf(service)} ${what}.${said && ` It said: ${said}`}`;
  return new ModelError(cause, fixFor(failure, service));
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

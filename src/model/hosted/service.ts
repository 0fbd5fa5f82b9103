import { InputError, ModelError } from '../../base/errors.ts';
import { setting } from '../../base/settings.ts';
import type { CallOptions } from '../define-model.ts';

/** What a message must know about a hosted model in order to name the cause and the fix. */
export interface Service {
  /** As a sentence names it, such as "Gemini". */
  name: string;
  modelId: string;
  keyFix: string;
  /** What to do when it has no such model. */
  modelFix: string;
  /** What to do when it cannot be reached. */
  addressFix: string;
  /** What else to try when it answers 429. */
  quotaFix?: string;
  /** The cap on a reply when the agent sets none, for an API that must have one. */
  usualCap?: number;
  /** The failures that only this service has. */
  explain?(failure: HttpFailure, params: CallOptions): ModelError | undefined;
}

/** An answer with an HTTP status. */
export interface HttpFailure {
  status: number;
  /** The service's own message. */
  said: string;
  body: string;
  headers: Record<string, string | undefined>;
}

/** The name at the start of a sentence. */
export function subjectOf({ name }: Service): string {
  return name.replace(/^the /, 'The ');
}

export function checkedKey(key: string | undefined, service: Service): string {
  if (!key)
    throw new ModelError(`${subjectOf(service)} needs a key, and none is set.`, service.keyFix);
  if (!/[^!-~]/.test(key)) return key;
  throw new ModelError(
    `The key for ${service.name} has a character that no key has, such as a curly quote or a space.`,
    'Paste it again, with nothing around it.',
  );
}

/** The web address in a setting, without a slash at its end. */
export function addressSetting(name: string): string | undefined {
  const address = setting(name);
  if (address === undefined) return undefined;
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) && new URL(address);
  if (url && !url.username && !url.password) return address.replace(/\/+$/, '');
  throw new InputError(
    url ? `${name} holds a user name or password.` : `${name} is not a web address.`,
    "Give the address alone, beginning with http:// or https://. Without the setting, the service's own server is used.",
  );
}

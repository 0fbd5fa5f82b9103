import { activity } from '../../base/activity.ts';
import { watchedFetch } from '../wire.ts';

/**
 * A reasoning model refuses a temperature, and wants its cap under another name. Behind an address
 * of your own, a model's id does not say whether it is one, so its first refusal does.
 */
export function adaptingFetch(modelId: string): typeof fetch {
  let takesTemperature = true;
  let capName = 'max_tokens';

  function adapted(body: unknown): string {
    const { temperature, max_tokens: cap, ...rest } = JSON.parse(String(body));
    return JSON.stringify({ ...rest, [capName]: cap, ...(takesTemperature && { temperature }) });
  }

  return async function send(url, init): Promise<Response> {
    const body = adapted(init?.body);
    const response = await watchedFetch(url, { ...init, body });
    if (response.status !== 400) return response;
    const said = await response.clone().text();
    if (/max_completion_tokens/.test(said)) capName = 'max_completion_tokens';
    if (
      takesTemperature &&
      /\btemperature\b/i.test(said) &&
      /support|allow|only|deprecat/i.test(said)
    ) {
      takesTemperature = false;
      activity.emit('notice', `${modelId} takes no temperature, so its replies may vary.`);
    }
    return adapted(init?.body) === body ? response : send(url, init);
  };
}

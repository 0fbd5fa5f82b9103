import timers from 'node:timers/promises';
import type { LanguageModelV4Middleware as Middleware } from '@ai-sdk/provider';
import { activity } from '../../base/activity.ts';
import { eachCall } from '../streams.ts';
import { httpFailureOf } from './errors.ts';
import type { HttpFailure } from './service.ts';

const MAX_WAITS = 3;
const LONGEST_WAIT_SECONDS = 90;
const PASSING_FAULTS = [429, 500, 502, 503, 504, 529];
// Waiting mends none of these, though they come with the status of a rate limit.
const LASTING =
  /per.?day|limit: 0\b|insufficient_quota|\bcredits?\b|spend(ing)? (cap|limit)|too large/i;

function mayPass({ status, said, body }: HttpFailure): boolean {
  return PASSING_FAULTS.includes(status) && !(status === 429 && LASTING.test(said + body));
}

/** The seconds that the service asks for, if it says. */
function askedWait({ body, headers }: HttpFailure): number | undefined {
  const googles = /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  // Google rounds down, so 56.9 s comes as "56s".
  if (googles) return Number(googles) + 1;
  const after = headers['retry-after'];
  return [
    Number(headers['retry-after-ms']) / 1000,
    Number(after),
    (Date.parse(after ?? '') - Date.now()) / 1000,
    /per.?min/i.test(body) ? 30 : Number.NaN,
  ].find((seconds) => seconds >= 0);
}

type Retrier = <Result>(call: () => PromiseLike<Result>, signal?: AbortSignal) => Promise<Result>;

/**
 * Tries again after a rate limit or a passing fault. The calls of one connection wait together,
 * and they give up only when several waits in a row have brought no reply to any of them.
 */
export function retrier(serviceName: string): Retrier {
  let resumeAt = 0;
  let waits = 0;
  let fruitlessWaits = 0;

  return async (call, signal) => {
    for (;;) {
      const waitsBefore = waits;
      const ms = resumeAt - Date.now();
      if (ms > 0) await timers.setTimeout(ms, undefined, { signal });
      if (waits > waitsBefore) continue;
      try {
        const reply = await call();
        fruitlessWaits = 0;
        return reply;
      } catch (error) {
        const failure = httpFailureOf(error);
        if (!failure || !mayPass(failure)) throw error;
        // Another call met the same limit first, and began the wait.
        if (waits > waitsBefore) continue;
        const seconds = askedWait(failure) ?? 2 ** fruitlessWaits;
        if (seconds > LONGEST_WAIT_SECONDS || fruitlessWaits === MAX_WAITS) throw error;
        waits++;
        fruitlessWaits++;
        resumeAt = Date.now() + seconds * 1000;
        const why =
          failure.status === 429
            ? 'limits the rate of your calls'
            : `has a passing fault (HTTP ${failure.status})`;
        activity.emit('notice', `${serviceName} ${why}. Waiting ${Math.ceil(seconds)} s.`);
      }
    }
  };
}

export function retrying(serviceName: string): Middleware {
  const retry = retrier(serviceName);
  return eachCall((params, call) => retry(() => call(params), params.abortSignal));
}

import { setTimeout as sleep } from 'node:timers/promises';
import { activity } from '../../base/activity.ts';
import { ModelError } from '../../base/errors.ts';
import { isRecord, tryParseJson } from '../../base/json.ts';
import { modelTimeoutSeconds } from '../../base/settings.ts';
import { installedModels, linesOf, ollamaHost, send } from './api.ts';
import { cutOff, errorText, explainRefusal, notOllama } from './errors.ts';

const LONGEST_BUSY_WAIT_MS = 8000;
const PULSE_EVERY_MS = 3000;
const PULSE_TIMEOUT_MS = 5000;

export type ChatBody = { model: string } & Record<string, unknown>;

/** Posts to /api/chat, waiting its turn while a shared server's queue is full. */
export async function postChat(body: ChatBody, signal: AbortSignal): Promise<Response> {
  const deadline = Date.now() + modelTimeoutSeconds() * 1000;
  for (let wait = 500; ; wait = Math.min(wait * 2, LONGEST_BUSY_WAIT_MS)) {
    const response = await send('/api/chat', body, signal);
    if (response.ok) return response;
    const text = await response.text().catch(() => '');
    if (response.status !== 503 || !/busy/i.test(text)) {
      throw explainRefusal(ollamaHost(), body.model, response.status, text);
    }
    if (Date.now() + wait >= deadline) {
      throw new ModelError(
        `Ollama stayed busy with other requests for ${modelTimeoutSeconds()} s.`,
        'Try again in a moment, or wait longer by raising MODEL_TIMEOUT.',
      );
    }
    activity.emit(
      'notice',
      `Ollama is busy with other requests. Trying again in ${wait / 1000} s.`,
    );
    await sleep(wait, undefined, { signal });
  }
}

/** One JSON object of a reply, or the error that it stands for. */
function checkedChunk(text: string, tag: string): Record<string, unknown> {
  const chunk = tryParseJson(text);
  if (errorText(chunk)) throw explainRefusal(ollamaHost(), tag, 500, text);
  if (isRecord(chunk) && isRecord(chunk.message)) return chunk;
  if (chunk === undefined && /^\s*(\{|$)/.test(text)) throw cutOff();
  throw notOllama(
    ollamaHost(),
    chunk === undefined ? 'a reply that is not JSON' : 'JSON that is no chat reply',
  );
}

export async function readWholeReply(
  response: Response,
  tag: string,
): Promise<Record<string, unknown>> {
  const reply = checkedChunk(await response.text().catch(() => ''), tag);
  if (reply.done !== true) throw cutOff();
  return reply;
}

/** The same stream, failing where it breaks: the provider would log a bad line and go on. */
export function checkedStream(response: Response, tag: string): ReadableStream<Uint8Array> {
  const lines = linesOf(response);
  let isDone = false;
  return new ReadableStream({
    async pull(stream) {
      const line = await lines.next().catch(() => ({ done: true, value: '' }) as const);
      if (line.done) return isDone ? stream.close() : stream.error(cutOff());
      isDone = checkedChunk(line.value, tag).done === true;
      stream.enqueue(new TextEncoder().encode(`${line.value}\n`));
    },
  });
}

/** Tells a slow model from a server that has gone away without closing the connection. */
export async function whileServerLives<T>(
  callerSignal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const death = new AbortController();
  const takePulse = (): Promise<unknown> =>
    installedModels(PULSE_TIMEOUT_MS).catch((error: unknown) => death.abort(error));
  const timer = setInterval(takePulse, PULSE_EVERY_MS);
  const stop = (): void => death.abort(callerSignal.reason);
  callerSignal.addEventListener('abort', stop);
  try {
    callerSignal.throwIfAborted();
    return await work(death.signal);
  } catch (error) {
    throw death.signal.aborted ? death.signal.reason : error;
  } finally {
    clearInterval(timer);
    callerSignal.removeEventListener('abort', stop);
  }
}

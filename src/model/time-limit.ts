import { codeOf, ModelError } from '../base/errors.ts';
import { modelTimeoutSeconds } from '../base/settings.ts';

/** Runs one request under MODEL_TIMEOUT. `work` must stop when its signal aborts. */
export async function withTimeLimit<T>(
  modelName: string,
  callerSignal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const seconds = modelTimeoutSeconds();
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  try {
    return await work(callerSignal ? AbortSignal.any([callerSignal, limit.signal]) : limit.signal);
  } catch (error) {
    callerSignal?.throwIfAborted();
    // Node itself gives up after five minutes without response headers.
    const nodeGaveUp = codeOf(error) === 'UND_ERR_HEADERS_TIMEOUT';
    if (!limit.signal.aborted && !nodeGaveUp) throw error;
    throw new ModelError(
      `${modelName} is slow: it gave no reply within ${nodeGaveUp ? 300 : seconds} s.`,
      nodeGaveUp
        ? 'Node waits no longer than that. Choose a smaller model.'
        : `Allow more seconds with MODEL_TIMEOUT=${Math.ceil(seconds * 2)} in .env, or choose a smaller model.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

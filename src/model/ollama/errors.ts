import { codeOf, ModelError, messageOf } from '../../base/errors.ts';
import { isRecord, tryParseJson } from '../../base/json.ts';
import { shorten } from '../../base/phrases.ts';
import { DEFAULT_OLLAMA_TAG } from '../model-choice.ts';

const HUNG_UP = ['ECONNRESET', 'UND_ERR_SOCKET'];
const MAY_HAVE_CRASHED =
  'Run it again. If it repeats, Ollama may be out of memory: look at its log, or choose a smaller model.';

export function unreachable(host: string, why: unknown): ModelError {
  if (HUNG_UP.includes(codeOf(why) ?? '')) {
    return new ModelError(
      `Ollama at ${host} closed the connection without a reply.`,
      MAY_HAVE_CRASHED,
    );
  }
  if (why instanceof Error && why.name === 'TimeoutError') {
    return new ModelError(
      `Ollama does not answer at ${host} (timed out).`,
      'If it is running, its machine or the network is overloaded: try again, or restart it. Otherwise check OLLAMA_HOST.',
    );
  }
  const inner = why instanceof Error && why.cause ? why.cause : why;
  return new ModelError(
    `Ollama does not answer at ${host} (${codeOf(why) ?? messageOf(inner)}).`,
    'Start the Ollama app or run "ollama serve"; it installs from ollama.com. If it runs elsewhere, set OLLAMA_HOST. The lessons also run without it, with MODEL=offline.',
  );
}

export function notOllama(host: string, what: string): ModelError {
  return new ModelError(
    `The server at ${host} sent ${what}.`,
    'Check that OLLAMA_HOST points at Ollama itself, not at a web page or a proxy.',
  );
}

export function cutOff(): ModelError {
  return new ModelError("Ollama's reply was cut off before its end.", MAY_HAVE_CRASHED);
}

export function notPulled(tag: string, installed: string[]): ModelError {
  const others = installed.length
    ? `Or choose an installed one with MODEL=ollama:TAG: ${installed.join(', ')}`
    : 'No model is installed yet.';
  return new ModelError(
    `Ollama does not have the model ${tag}.`,
    `Get it with "npm run setup" or: ollama pull ${tag}\n${others}`,
  );
}

export function promptCut(limit = ''): ModelError {
  return new ModelError(
    "The prompt is longer than the model's context window. A cut prompt is never scored.",
    `Shorten the question, the descriptions or the tool results, or offer fewer tools. ${limit}`.trim(),
    'prompt-cut',
  );
}

/** The text of Ollama's `{"error": …}`, which the provider would report as a bare "Not Found". */
export function errorText(body: unknown): string | undefined {
  return isRecord(body) && typeof body.error === 'string' ? body.error : undefined;
}

export function explainRefusal(
  host: string,
  tag: string,
  status: number,
  body: string,
): ModelError {
  const said = errorText(tryParseJson(body));
  if (status === 403) {
    return new ModelError(
      `Ollama at ${host} refused this host name (HTTP 403).`,
      'Put its IP address in OLLAMA_HOST, or start the server with OLLAMA_HOST=0.0.0.0.',
    );
  }
  if (said === undefined && status < 500) return notOllama(host, `HTTP ${status} without JSON`);
  if (status === 404) return notPulled(tag, []);
  if (said?.includes('does not support tools')) {
    return new ModelError(
      `${tag} does not support tools.`,
      tag === DEFAULT_OLLAMA_TAG
        ? `The library's build does. Update Ollama, then: ollama pull ${tag}`
        : `Choose a model that does, such as MODEL=ollama:${DEFAULT_OLLAMA_TAG}`,
    );
  }
  if (said && /context (length|size|window)|no user query/i.test(said)) return promptCut();
  return new ModelError(
    `Ollama failed with HTTP ${status}: ${shorten(said ?? body, 300)}`,
    status === 400
      ? "It did not accept the request. Check the tools' schemas, and that this is a chat model."
      : 'Run it again. If it repeats, restart Ollama and look at its log; a smaller model needs less memory.',
  );
}

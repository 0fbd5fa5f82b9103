import { codeOf } from '../../base/errors.ts';
import { isRecord, tryParseJson } from '../../base/json.ts';
import { setting } from '../../base/settings.ts';
import { DEFAULT_OLLAMA_TAG } from '../model-choice.ts';
import { explainRefusal, notOllama, notPulled, unreachable } from './errors.ts';
import { parseOllamaHost } from './host.ts';

// A server that is up answers these at once, however busy its models are.
const QUICK_REPLY_MS = 1500;

export interface InstalledModel {
  name: string;
  digest?: string;
  size?: number;
}

export interface ModelDetails extends InstalledModel {
  trainedWindow?: number;
  thinks: boolean;
}

export function ollamaHost(): string {
  return parseOllamaHost(setting('OLLAMA_HOST'));
}

/** A request to Ollama: GET without a body, POST with one. It never follows a redirect. */
export async function send(path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const host = ollamaHost();
  try {
    return await fetch(host + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal,
    });
  } catch (error) {
    throw Object.assign(unreachable(host, error), { code: codeOf(error) });
  }
}

export async function installedModels(timeoutMs = QUICK_REPLY_MS): Promise<InstalledModel[]> {
  const response = await send('/api/tags', undefined, AbortSignal.timeout(timeoutMs));
  const text = await response.text().catch(() => '');
  if (!response.ok) throw explainRefusal(ollamaHost(), '', response.status, text);
  const body = tryParseJson(text);
  if (!isRecord(body) || !('models' in body)) throw notOllama(ollamaHost(), 'no list of models');
  const models: unknown[] = Array.isArray(body.models) ? body.models : [];
  return models.filter(
    (model): model is InstalledModel => isRecord(model) && typeof model.name === 'string',
  );
}

/** The default tag if it is installed, otherwise the largest granite that can chat. */
export function pickGranite(installed: InstalledModel[]): string | undefined {
  const granites = installed
    .filter(
      ({ name }) => /granite/i.test(name) && !/embed|guardian|vision|docling|code/i.test(name),
    )
    .sort((a, b) => (b.size ?? 0) - (a.size ?? 0));
  return (granites.find(({ name }) => name === DEFAULT_OLLAMA_TAG) ?? granites[0])?.name;
}

/** A name without a tag means :latest, and letter case makes no difference. */
export function findInstalled(
  installed: InstalledModel[],
  tag: string,
): InstalledModel | undefined {
  const spellings = [tag, `${tag}:latest`].map((name) => name.toLowerCase());
  return installed.find(({ name }) => spellings.includes(name.toLowerCase()));
}

export async function describeModel(tag: string): Promise<ModelDetails> {
  const installed = await installedModels();
  const listed = findInstalled(installed, tag);
  const response = await send('/api/show', { model: tag }, AbortSignal.timeout(10_000));
  const shown = tryParseJson(await response.text().catch(() => ''));
  if (response.status === 404 && !listed) {
    throw notPulled(
      tag,
      installed.map(({ name }) => name),
    );
  }

  const info = isRecord(shown) ? shown.model_info : undefined;
  const window = Object.entries(isRecord(info) ? info : {}).find(([key]) =>
    key.endsWith('.context_length'),
  )?.[1];
  return {
    name: tag,
    digest: listed?.digest,
    trainedWindow: typeof window === 'number' ? window : undefined,
    thinks: isRecord(shown) && [shown.capabilities].flat().includes('thinking'),
  };
}

/** The lines of a streamed reply. A failure after the first line still has status 200. */
export async function* linesOf(response: Response): AsyncGenerator<string> {
  let rest = '';
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    yield* lines.filter((line) => line.trim());
  }
  if (rest.trim()) yield rest;
}

import { ModelError } from '../../src/base/errors.ts';
import { isRecord, tryParseJson } from '../../src/base/json.ts';
import { linesOf, ollamaHost, send } from '../../src/model/ollama/api.ts';
import { errorText, explainRefusal } from '../../src/model/ollama/errors.ts';

export interface PullProgress {
  status: string;
  /** Bytes, while a layer is downloading. */
  completed: number;
  total: number;
}

export async function pull(
  tag: string,
  onProgress: (progress: PullProgress) => void,
): Promise<void> {
  const failure = (why: string): ModelError =>
    new ModelError(
      `Ollama could not pull ${tag}: ${why}`,
      'Check the tag at ollama.com/library, your network and your free disk space. Running it again resumes the download.',
    );
  const response = await send('/api/pull', { model: tag });
  if (!response.ok) {
    const body = await response.text();
    const said = errorText(tryParseJson(body));
    throw said ? failure(said) : explainRefusal(ollamaHost(), tag, response.status, body);
  }

  let status = '';
  try {
    for await (const line of linesOf(response)) {
      const update = tryParseJson(line);
      const said = errorText(update);
      if (said) throw failure(said);
      if (!isRecord(update)) continue;
      status = String(update.status);
      onProgress({
        status,
        completed: Number(update.completed ?? 0),
        total: Number(update.total ?? 0),
      });
    }
  } catch (error) {
    if (error instanceof ModelError) throw error;
  }
  // A failed pull has status 200 too, so only this word counts.
  if (status !== 'success') throw failure('the download stopped before its end.');
}

import { onTestFinished, vi } from 'vitest';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { type ChatHandler, FAKE_TAG, fakeOllama } from '../../testing/fake-ollama.ts';

interface FakeModel {
  ollama: Awaited<ReturnType<typeof fakeOllama>>;
  model: ParsedChoice;
}

/** A mock of Ollama, for a Studio in this process. It lasts as long as the test. */
export async function fakeModel(chat: ChatHandler): Promise<FakeModel> {
  const ollama = await fakeOllama(chat);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    return ollama.close();
  });
  vi.stubEnv('OLLAMA_HOST', ollama.url);
  return { ollama, model: { provider: 'ollama', id: FAKE_TAG } };
}

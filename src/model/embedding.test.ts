import { embed, embedMany } from 'ai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { activity } from '../base/activity.ts';
import { closedAddress, sendJson, serve } from '../testing/serve.ts';
import { connectEmbedding } from './embedding.ts';
import { courseEmbedding } from './embedding-for-course.ts';

/** One server for all three APIs. */
async function useServer({ installed = ['all-minilm:latest'], status = 200 } = {}) {
  const server = await serve(({ path, body }, response) => {
    if (path === '/api/tags') {
      return sendJson(response, 200, { models: installed.map((name) => ({ name })) });
    }
    if (status !== 200) return sendJson(response, status, { error: { message: 'Bad API key.' } });
    sendJson(response, 200, {
      embeddings: path === '/api/embed' ? body.input.map(() => [1, 2]) : undefined,
      embedding: { values: [1, 2] },
      data: [{ embedding: [1, 2] }],
    });
  });
  onTestFinished(server.close);
  for (const name of ['OLLAMA_HOST', 'GOOGLE_GEMINI_BASE_URL', 'OPENAI_BASE_URL']) {
    vi.stubEnv(name, server.url);
  }
  return server;
}

function listenForNotices() {
  const notices = [];
  const listener = (text) => notices.push(text);
  activity.on('notice', listener);
  onTestFinished(() => void activity.off('notice', listener));
  return notices;
}

test.each([
  ['all-minilm', 'all-minilm', '/api/embed'],
  ['ollama', 'all-minilm', '/api/embed'],
  ['Ollama:all-minilm:latest', 'all-minilm:latest', '/api/embed'],
  ['gemini', 'gemini-embedding-001', '/v1beta/models/gemini-embedding-001:embedContent'],
  ['openai:nomic', 'nomic', '/embeddings'],
])('%s is %s', async (name, modelId, path) => {
  const { requests } = await useServer();
  vi.stubEnv('GEMINI_API_KEY', 'test-key');
  const model = await connectEmbedding(name);
  expect(model.modelId).toBe(modelId);
  expect((await embed({ model, value: 'rain' })).embedding).toEqual([1, 2]);
  expect(requests.at(-1).path).toBe(path);
});

test.each([
  ['', /names no embedding model/],
  ['gemini:', /names no embedding model/],
  ['anthropic:claude', /names no embedding model/],
  ['gemini', /needs a key/],
  ['nomic-embed-text', /does not have the embedding model nomic-embed-text/],
])('%j is refused before any text is sent', async (name, message) => {
  const { requests } = await useServer();
  await expect(connectEmbedding(name)).rejects.toThrow(message);
  expect(requests.filter(({ body }) => body)).toEqual([]);
});

test("a service's refusal names the fix", async () => {
  await useServer({ status: 401 });
  const model = await connectEmbedding('openai');
  await expect(embed({ model, value: 'rain' })).rejects.toMatchObject({
    fix: expect.stringContaining('OPENAI_API_KEY'),
  });
});

test.each([
  ['ollama', {}, /all-minilm, live on ollama/],
  ['gemini', {}, /gemini-embedding-001, live on gemini/],
  ['auto', { installed: [] }, /a recording of all-mini/i],
])('with MODEL=%s and %j, the lessons say once what embeds', async (name, options, said) => {
  await useServer(options);
  vi.stubEnv('MODEL', name);
  vi.stubEnv('GEMINI_API_KEY', 'test-key');
  const notices = listenForNotices();
  const model = courseEmbedding('auto', 'auto');
  for (const value of ['rain', 'snow']) await embed({ model, value });
  expect(notices.filter((text) => text.startsWith('Embeddings'))).toEqual([
    expect.stringMatching(said),
  ]);
});

test('a text that was never recorded matches nothing, with a notice', async () => {
  vi.stubEnv('OLLAMA_HOST', await closedAddress());
  const notices = listenForNotices();
  const values = ['Can I bring my kitten?', 'kittens'];
  const { embeddings } = await embedMany({ model: courseEmbedding('auto', 'offline'), values });
  expect(embeddings.map((vector) => vector.some(Boolean))).toEqual([true, false]);
  expect(notices.at(-1)).toMatch(/^"kittens" has no recorded embedding/);
});

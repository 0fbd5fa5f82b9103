import { generateText } from 'ai';
import { expect, test, vi } from 'vitest';
import { chooseModel } from '../kit/model.ts';

test('with no setting, the app needs no server', async () => {
  expect(await chooseModel()).toMatchObject({ provider: 'local' });
});

test.each([
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  ['box', 'http://box:11434'],
  [':1234', 'http://127.0.0.1:1234'],
  ['https://box.test', 'https://box.test:443'],
])(
  'OLLAMA_HOST=%s is read as the course reads it, and a window is asked for',
  async (host, root) => {
    const fetch = vi
      .spyOn(globalThis, 'fetch')
      .mockResolvedValue(Response.json({}, { status: 400 }));
    vi.stubEnv('OLLAMA_MODEL', 'granite4:350m');
    vi.stubEnv('OLLAMA_HOST', host);
    await expect(generateText({ model: await chooseModel(), prompt: 'Hi' })).rejects.toThrow();
    const [url, { body }] = fetch.mock.calls[0];
    expect([url, JSON.parse(body).options.num_ctx]).toEqual([`${root}/api/chat`, 8192]);
  },
);

import { describe, expect, onTestFinished, test } from 'vitest';
import { FAKE_TAG, fakeOllama } from '../../src/testing/fake-ollama.ts';
import { captured, unwrapped } from '../../src/testing/run-in-process.ts';
import { closedAddress, sendJson, serve } from '../../src/testing/serve.ts';
import { useStandIn } from '../../src/testing/stand-in.ts';
import { reportError } from '../../src/views/terminal/output.ts';
import doctor from './doctor.ts';
import setup from './setup.ts';

const run = (command, env, argv = []) => captured(() => command.run(argv).catch(reportError), env);

describe('setup', () => {
  async function pullGives(lines, argv, MODEL = 'ollama', installed = []) {
    const server = await serve(({ path }, response) =>
      path === '/api/tags'
        ? sendJson(response, 200, { models: installed.map((name) => ({ name })) })
        : response.end(lines.map((line) => JSON.stringify(line)).join('\n')),
    );
    onTestFinished(server.close);
    return {
      ...(await run(setup, { MODEL, OLLAMA_HOST: server.url }, argv)),
      requests: server.requests,
    };
  }

  test('pulls the default tag with a bar', async () => {
    const layer = { status: 'pulling abc', total: 2e9 };
    const { status, stderr, requests } = await pullGives([
      layer,
      { ...layer, completed: 1e9 },
      { status: 'success' },
    ]);
    expect(requests.find(({ body }) => body)).toMatchObject({
      path: '/api/pull',
      body: { model: 'granite4.1:3b' },
    });
    expect([status, stderr]).toEqual([0, expect.stringMatching(/█+░+ 50% of 2,000 MB/)]);
    expect(unwrapped(stderr)).toMatch(/short of memory or bandwidth.*npm run setup -- --small/);
  });

  test.each([
    [['--small'], 'auto', [], ['granite4:350m']],
    [['--embedding'], 'auto', [], ['granite4.1:3b', 'all-minilm']],
    [['--embedding'], 'auto', ['granite4:350m'], ['all-minilm']],
    [['--embedding'], 'anthropic:m', [], ['all-minilm']],
    [['--small', '--embedding'], 'auto', ['all-minilm:latest'], ['granite4:350m']],
  ])('%j with MODEL=%s and %j installed pulls %j', async (argv, MODEL, installed, pulled) => {
    const { requests } = await pullGives([{ status: 'success' }], argv, MODEL, installed);
    expect(requests.flatMap(({ body }) => body?.model ?? [])).toEqual(pulled);
  });

  test.each([
    [[{ error: 'pull model manifest: file does not exist' }], /file does not exist/],
    [[{ status: 'pulling manifest' }], /stopped before its end/],
  ])('%j is a failure, though its status is 200', async (lines, words) => {
    const { status, stderr } = await pullGives(lines);
    expect([status, unwrapped(stderr)]).toEqual([3, expect.stringMatching(words)]);
  });
});

describe('doctor', () => {
  const noKey = { GEMINI_API_KEY: ' ', GOOGLE_GENERATIVE_AI_API_KEY: ' ' };

  test.each([
    ['auto', 0, /- Ollama .*ollama serve.*CI is set.*lessons run on a router/],
    ['ollama', 3, /✗ Ollama .*ECONNREFUSED/],
    ['gemini', 3, /✗ Key .*aistudio/],
    ['openai:m', 3, /✗ Key .*OPENAI_API_KEY/],
    ['anthropic:m', 3, /✗ Key .*ANTHROPIC_API_KEY/],
    ['olama', 2, /✗ Settings .*Did you mean ollama/],
  ])('with nothing set up and MODEL=%s', async (MODEL, exitStatus, words) => {
    const { status, stdout } = await run(doctor, {
      ...noKey,
      MODEL,
      OLLAMA_HOST: await closedAddress(),
    });
    expect([status, unwrapped(stdout)]).toEqual([exitStatus, expect.stringMatching(words)]);
  });

  test.each([
    [' ', 0, /✓ Model/],
    ['100', 3, /✗ Model .*on thinking.*MODEL_MAX_TOKENS/],
  ])(
    'a model that thinks, with MODEL_MAX_TOKENS=%j',
    async (MODEL_MAX_TOKENS, exitStatus, words) => {
      await useStandIn([{ asks: 'ping', needs: [{ about: /ping/, args: {} }] }]);
      const { status, stdout } = await run(doctor, { MODEL_MAX_TOKENS });
      expect([status, unwrapped(stdout)]).toEqual([exitStatus, expect.stringMatching(words)]);
    },
  );

  test.each([
    [() => 'Pong.', 0, /✓ Model/],
    [() => '', 3, /✗ Model .*replied with nothing/],
    [() => '{"name": "ping", "arguments": {}}', 3, /✗ Model .*as text/],
    [
      (_body, response) => sendJson(response, 400, { error: 'x does not support tools' }),
      3,
      /✗ Model .*does not support tools/,
    ],
  ])(
    'settles tool support with one call, and never shows the key',
    async (chat, exitStatus, words) => {
      const server = await fakeOllama(chat);
      onTestFinished(server.close);
      const { status, stdout } = await run(doctor, {
        MODEL: `ollama:${FAKE_TAG}`,
        OLLAMA_HOST: server.url,
        GEMINI_API_KEY: 'key-for-tests',
      });
      expect([status, unwrapped(stdout), server.chats().length]).toEqual([
        exitStatus,
        expect.stringMatching(words),
        1,
      ]);
      expect(stdout).not.toContain('key-for-tests');
    },
  );
});

import { generateText, streamText } from 'ai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { activity } from '../../base/activity.ts';
import { callsThenReplies, chatReply, FAKE_TAG, fakeOllama } from '../../testing/fake-ollama.ts';
import { runInProcess, unwrapped } from '../../testing/run-in-process.ts';
import { closedAddress, sendJson, serve } from '../../testing/serve.ts';
import { connect } from '../connect.ts';
import { pickGranite } from './api.ts';
import { schemaOnOllama } from './schema.ts';

const MODEL = `ollama:${FAKE_TAG}`;
const weather = callsThenReplies({ tool: 'getWeather', input: { city: 'Lisbon' } });
const refuse = (status, error) => (_body, response) => sendJson(response, status, { error });
const write = (text) => (_body, response) => void response.end(text);

async function start(chat, installed, shown) {
  const server = await fakeOllama(chat, installed, undefined, shown);
  onTestFinished(server.close);
  vi.stubEnv('OLLAMA_HOST', server.url);
  return server;
}

function expectRefusal({ status, stderr }, words) {
  expect(unwrapped(stderr)).toMatch(words);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(3);
}

test('settings go inside options, and the server is told not to cut the prompt', async () => {
  const server = await start(() => 'Hello.');
  const { model } = await connect({ provider: 'ollama', id: FAKE_TAG });
  const { warnings } = await generateText({
    model,
    prompt: 'Hi',
    temperature: 0.5,
    seed: 7,
    maxOutputTokens: 9,
  });
  const [body] = server.chats();
  expect(body.options).toEqual({
    temperature: 0.5,
    seed: 7,
    num_predict: 9,
    num_ctx: 8192,
    repeat_penalty: 1,
  });
  expect(body.truncate).toBe(false);
  expect(body).not.toHaveProperty('temperature');
  expect(warnings).toEqual([]);
});

test.each([
  ['a 500', refuse(500, 'runner crashed'), /HTTP 500: runner crashed.*restart Ollama/],
  [
    'no tool support',
    refuse(400, 'x does not support tools'),
    /does not support tools.*granite4\.1:3b/,
  ],
  [
    'an overlong prompt',
    refuse(400, 'the input length exceeds the context length'),
    /never scored/,
  ],
  ['a trimmed question', refuse(500, 'no user query found in messages'), /context window/],
  [
    'a foreign host name',
    (_body, response) => void response.writeHead(403).end(),
    /refused this host name/,
  ],
  ['a web page', write('<html>Sign in</html>'), /not JSON.*OLLAMA_HOST/],
  ['half a reply', write('{"model":"x","mess'), /cut off/],
  ['a reply that is not done', write(JSON.stringify(chatReply('Hi', { done: false }))), /cut off/],
  ['an error with status 200', write('{"error":"out of memory"}'), /out of memory/],
  [
    'a dropped connection',
    (_body, response) => void response.destroy(),
    /closed the connection.*its log/,
  ],
  [
    'a redirect',
    (_body, response) => void response.writeHead(307, { location: '/elsewhere' }).end(),
    /redirect/,
  ],
])('%s is explained after one try', async (_name, chat, words) => {
  const server = await start(chat);
  expectRefusal(await runInProcess('f6/finish', [], { MODEL }), words);
  expect(server.chats()).toHaveLength(1);
});

test('a hang is called slow, not down', async () => {
  await start(() => undefined);
  expectRefusal(
    await runInProcess('f6/finish', [], { MODEL, MODEL_TIMEOUT: '0.2' }),
    /is slow.*MODEL_TIMEOUT/,
  );
});

test('a prompt that an old server cut in silence is not scored', async () => {
  await start((_body, response) =>
    sendJson(response, 200, chatReply('Hi', { prompt_eval_count: 4098 })),
  );
  expectRefusal(await runInProcess('f6/finish', ['pack '.repeat(7000)], { MODEL }), /never scored/);
});

describe('the window', () => {
  const LONG = 'pack '.repeat(12_000);
  const tooLong = refuse(400, 'the input length exceeds the context length');

  async function windowsFor(needed, env) {
    const server = await start(
      (body, response) => (body.options.num_ctx < needed ? tooLong(body, response) : 'Hello.'),
      undefined,
      { model_info: { 'granite.context_length': 100_000 } },
    );
    const { status } = await runInProcess('f6/finish', [LONG, '--json'], { MODEL, ...env });
    return [status, server.chats().map(({ options }) => options.num_ctx)];
  }

  test.each([
    ['fits the prompt', 15_000, {}, [0, [16_384]]],
    ['grows when the estimate was short', 20_000, {}, [0, [16_384, 32_768]]],
    ["stops at the model's own", 200_000, {}, [3, [16_384, 32_768, 65_536, 100_000]]],
    ['obeys the setting', 15_000, { OLLAMA_CONTEXT_LENGTH: '10000' }, [3, [10_000]]],
  ])('%s', async (_name, needed, env, expected) => {
    expect(await windowsFor(needed, env)).toEqual(expected);
  });
});

test.each([
  ['says that it thinks', ['thinking'], {}, [4608]],
  ['thinks without saying so', [], {}, [512, 4608]],
  ['is given a limit', ['thinking'], { MODEL_MAX_TOKENS: '900' }, [900]],
])('a model that %s gets room', async (_name, capabilities, env, caps) => {
  const message = { role: 'assistant', content: '', thinking: 'Hm.' };
  const cut = chatReply('', { message, done_reason: 'length' });
  const server = await start(
    ({ options }, response) => (options.num_predict < 800 ? sendJson(response, 200, cut) : 'Hi.'),
    undefined,
    { capabilities },
  );
  const { status } = await runInProcess('f6/finish', ['3'], { MODEL, ...env });
  expect([status, server.chats().map(({ options }) => options.num_predict)]).toEqual([0, caps]);
});

test('a server that refuses odds is asked without them from then on, with one notice', async () => {
  const refusal = refuse(400, 'logprobs is not supported with tools + stream');
  const server = await start((body, response) => (body.logprobs ? refusal(body, response) : 'Hi.'));
  const emit = vi.spyOn(activity, 'emit').mockReturnValue(true);
  for (const prompt of ['One', 'Two']) {
    const { model } = await connect({ provider: 'ollama', id: FAKE_TAG });
    await generateText({ model, prompt, providerOptions: { ollama: { logprobs: true } } });
  }
  expect(server.chats().map(({ logprobs }) => logprobs)).toEqual([true, undefined, undefined]);
  expect(emit.mock.calls).toEqual([['notice', expect.stringContaining('no odds')]]);
});

test('a number in quotes is read, and the run shows the line that does so in an app', async () => {
  await start(
    callsThenReplies({ tool: 'refundOrder', input: { orderId: 'A-1042', amount: '499' } }),
  );
  const { stdout } = await runInProcess('f5/pristine', [], { MODEL });
  expect(unwrapped(stdout)).toMatch(/came in quotes.*amount: z\.coerce\.number\(\)/);
});

test('a busy server is waited for, visibly', async () => {
  const turns = [refuse(503, 'server busy, please try again'), weather, weather];
  await start((...args) => turns.shift()(...args));
  const { status, stdout, stderr } = await runInProcess('f6/finish', [], { MODEL });
  expect([status, stderr]).toEqual([0, expect.stringContaining('Ollama is busy')]);
  expect(stdout).toContain('as expected');
});

test('a server that is down: the address, the code and the fix', async () => {
  const OLLAMA_HOST = await closedAddress();
  expectRefusal(
    await runInProcess('f6/finish', [], { MODEL, OLLAMA_HOST }),
    new RegExp(`${OLLAMA_HOST} .ECONNREFUSED.*ollama serve`),
  );
});

test('a model that is not pulled: the command and the installed tags', async () => {
  await start(weather);
  expectRefusal(
    await runInProcess('f6/finish', [], { MODEL: 'ollama' }),
    /ollama pull granite4\.1:3b.*granite-test:1b/,
  );
});

test('a server that is not Ollama is told from a missing model', async () => {
  const server = await serve((_request, response) => response.writeHead(404).end('Not found'));
  onTestFinished(server.close);
  expectRefusal(
    await runInProcess('f6/finish', [], { MODEL, OLLAMA_HOST: server.url }),
    /404 without JSON/,
  );
});

test.each([
  '127.0.0.1:PORT',
  'localhost:PORT',
  '0.0.0.0:PORT',
  ':PORT',
  '"http://127.0.0.1:PORT/"',
  'http://localhost:PORT/v1',
  '127.0.0.1:PORT/api',
])('OLLAMA_HOST=%s reaches the server', async (spelling) => {
  const server = await start(weather);
  await runInProcess('f6/finish', [], {
    MODEL,
    OLLAMA_HOST: spelling.replace('PORT', server.port),
  });
  expect(server.chats()).toHaveLength(2);
});

describe('auto', () => {
  const modelOf = async (env) =>
    JSON.parse((await runInProcess('f6/finish', ['--json'], { MODEL: 'auto', ...env })).stdout)
      .model;

  test('takes the granite that is installed', async () => {
    await start(weather, ['llama3:8b', FAKE_TAG]);
    expect(await modelOf()).toBe(MODEL);
  });

  test('never takes Gemini or another local model', async () => {
    const server = await start(weather, ['llama3:8b']);
    expect(
      await modelOf({ GEMINI_API_KEY: 'a-key-for-tests', GOOGLE_GEMINI_BASE_URL: server.url }),
    ).toBe('offline');
  });

  test('says why it runs offline, and points to the recording', async () => {
    const { stdout } = await runInProcess('f6/finish', [], {
      MODEL: 'auto',
      OLLAMA_HOST: await closedAddress(),
    });
    expect(unwrapped(stdout)).toMatch(
      /offline router.*CI is set.*MODEL=local.*npm run f6:finish -- --recorded/,
    );
  });

  test.each([
    [['granite-embedding:30m'], undefined],
    [['granite4:350m', 'granite4:3b'], 'granite4:3b'],
    [['granite4.1:3b', 'granite4.1:8b'], 'granite4.1:3b'],
  ])('of %j picks %s', (names, picked) => {
    expect(pickGranite(names.map((name, size) => ({ name, size })))).toBe(picked);
  });
});

describe('streaming', () => {
  const line = (text, done = false) => `${JSON.stringify(chatReply(text, { done }))}\n`;

  async function streamFrom(body) {
    await start(write(body));
    const { model } = await connect({ provider: 'ollama', id: FAKE_TAG });
    const pieces = [];
    for await (const piece of streamText({ model, prompt: 'Hi', onError() {} }).textStream)
      pieces.push(piece);
    return pieces;
  }

  test('passes each piece on', async () => {
    expect(await streamFrom(line('Hel') + line('lo') + line('', true))).toEqual(['Hel', 'lo']);
  });

  test.each([
    [line('Hel'), /cut off/],
    [`${line('Hel')}{"error":"out of memory"}\n`, /out of memory/],
  ])('fails on a stream that breaks', async (body, words) => {
    await expect(streamFrom(body)).rejects.toThrow(words);
  });
});

test('knows which schema keywords Ollama drops', () => {
  const items = { type: 'string', pattern: 'x' };
  const schema = {
    type: 'object',
    $schema: 'x',
    properties: { n: { type: 'number', minimum: 1 }, list: { items } },
  };
  expect(schemaOnOllama(schema)).toEqual({
    kept: { type: 'object', properties: { n: { type: 'number' }, list: { items } } },
    dropped: [
      { parameter: '', keyword: '$schema', value: 'x' },
      { parameter: 'n', keyword: 'minimum', value: 1 },
    ],
  });
});

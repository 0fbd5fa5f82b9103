// Against local mocks, with bodies modelled on each service's documented errors.
import { generateText, simulateReadableStream, streamText } from 'ai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { activity } from '../../base/activity.ts';
import { runInProcess, unwrapped } from '../../testing/run-in-process.ts';
import { closedAddress, sendJson, serve } from '../../testing/serve.ts';
import { skipWaits } from '../../testing/skip-waits.ts';
import { connect } from '../connect.ts';
import { scripted } from '../scripted.ts';

const KEY = 'not-a-real-key-0123456789';
const SERVICES = {
  openai: {
    path: '/v1/chat/completions',
    reply: {
      model: 'm',
      choices: [
        { index: 0, message: { role: 'assistant', content: 'Lisbon.' }, finish_reason: 'stop' },
      ],
      usage: { prompt_tokens: 50, completion_tokens: 5 },
    },
  },
  anthropic: {
    path: '/v1/messages',
    reply: {
      type: 'message',
      model: 'm',
      content: [{ type: 'text', text: 'Lisbon.' }],
      stop_reason: 'end_turn',
      usage: { input_tokens: 50, output_tokens: 5 },
    },
  },
};
const failure = (status, message, headers = {}) => [
  status,
  { type: 'error', error: { type: 'error', message } },
  headers,
];

describe.each(Object.entries(SERVICES))('%s', (provider, { path, reply }) => {
  const [keyName, addressName] = ['API_KEY', 'BASE_URL'].map(
    (end) => `${provider.toUpperCase()}_${end}`,
  );

  /** It answers nothing until `together` requests have come. */
  async function start(answers, together = 1) {
    const server = await serve(async (_request, response) => {
      const [status, body, headers = {}] = answers[server.requests.length - 1] ?? answers.at(-1);
      await vi.waitUntil(() => server.requests.length >= together, {
        interval: 5,
        timeout: 30_000,
      });
      for (const header of Object.entries(headers)) response.setHeader(...header);
      sendJson(response, status, body);
    });
    onTestFinished(server.close);
    vi.stubEnv(addressName, `${server.url}/v1/`);
    return server;
  }
  const run = (env, ...flags) =>
    runInProcess('f6/finish', ['3', ...flags], { MODEL: `${provider}:m`, ...env });

  test('a server of your own needs no key, and is named and counted', async () => {
    const { requests, port } = await start([[200, reply]]);
    const { status, stdout, stderr } = await run({}, '--raw');
    expect(requests).toMatchObject([{ path, body: { model: 'm', temperature: 0 } }]);
    expect(unwrapped(stdout)).toMatch(
      new RegExp(`m, live on the server at 127.0.0.1:${port}.*50 tokens in.*POST ${path}.*✓`),
    );
    expect([status, stderr]).toEqual([0, '']);
  });

  test('the service itself needs a key', async () => {
    await expect(connect({ provider, id: 'm' })).rejects.toMatchObject({
      message: expect.stringContaining('needs a key'),
      fix: expect.stringContaining(keyName),
    });
  });

  test.each([
    [failure(401, `Incorrect API key: ${KEY}`), /Incorrect API key.*key removed.*_API_KEY/],
    [failure(404, 'The model `m` does not exist'), /does not exist.*:ID/],
    [[404, 'page not found'], /page not found.*_BASE_URL/],
    [failure(429, 'insufficient_quota'), /insufficient_quota/],
    [failure(400, 'Your credit balance is too low'), /balance is too low/],
    [failure(404, 'No endpoints support tool use'), /HTTP 404. It said: No endpoints support/],
    [failure(403, 'Your input was flagged'), /HTTP 403. It said: Your input was flagged Mend/],
    [failure(429, 'Request too large for m'), /HTTP 429. It said: Request too large/],
    [failure(429, 'Slow down', { 'retry-after': '600' }), /HTTP 429.*Slow down/],
    [failure(400, 'prompt is too long: 9 tokens > 8 maximum'), /context window/],
    [failure(400, 'Tool "getCredit" has a bad schema'), /HTTP 400.*getCredit/],
    [[200, { hello: 'world' }], /not in the form of its API/],
    [[307, {}, { location: '/elsewhere' }], /redirect/],
  ])('%j is explained after one try', async (answer, words) => {
    const { requests } = await start([answer]);
    const { status, stderr } = await run({ [keyName]: KEY });
    expect(unwrapped(stderr)).toMatch(words);
    expect(stderr).not.toContain(KEY);
    expect([status, requests.length]).toEqual([3, 1]);
  });

  test('a setting that the provider leaves out is named once', async () => {
    await start([[200, reply]]);
    const emit = vi.spyOn(activity, 'emit').mockReturnValue(true);
    const { model } = await connect({ provider, id: 'm' });
    for (const prompt of ['One', 'Two']) await generateText({ model, prompt, topK: 5, seed: 1 });
    expect(emit.mock.calls).toEqual([
      ['notice', expect.stringMatching(/unsupported.*(topK|seed)/)],
    ]);
  });

  test('a rate limit inside a 200 is waited for', async () => {
    skipWaits();
    const { requests } = await start([
      [200, { error: { code: 429, message: 'Busy' } }],
      [200, reply],
    ]);
    expect([(await run({})).status, requests.length]).toEqual([0, 2]);
  });

  test('a model that refuses a temperature is asked without one from then on', async () => {
    const refusal = failure(400, "Unsupported value: 'temperature' does not support 0");
    const { requests } = await start([refusal, [200, reply]]);
    const { model } = await connect({ provider, id: 'm' });
    for (const prompt of ['One', 'Two']) await generateText({ model, prompt });
    expect(requests.map(({ body }) => body.temperature)).toEqual([0, undefined, undefined]);
  });

  test.runIf(provider === 'openai')('a cap goes by the name that the server asks for', async () => {
    const refusal = failure(400, "'max_tokens' is not supported. Use 'max_completion_tokens'.");
    const { requests } = await start([refusal, [200, reply]]);
    const { model } = await connect({ provider, id: 'm' });
    await generateText({ model, prompt: 'Hi', maxOutputTokens: 50 });
    expect(requests[1].body.max_completion_tokens).toBe(50);
    expect(requests[1].body).not.toHaveProperty('max_tokens');
  });

  test.runIf(provider === 'openai')('reasoning goes back with its call', async () => {
    const call = { name: 'getWeather', arguments: '{"city":"Rome"}' };
    const message = {
      role: 'assistant',
      reasoning_content: 'I should look.',
      tool_calls: [{ id: 'c1', type: 'function', function: call }],
    };
    const calling = { ...reply, choices: [{ index: 0, message, finish_reason: 'tool_calls' }] };
    const { requests } = await start([
      [200, calling],
      [200, reply],
    ]);
    await run({});
    expect(requests[1].body.messages.at(-2).reasoning_content).toBe('I should look.');
  });

  test('a dead server', async () => {
    const { status, stderr } = await run({ [addressName]: await closedAddress() });
    expect([status, unwrapped(stderr)]).toEqual([
      3,
      expect.stringMatching(/ECONNREFUSED.*is running/),
    ]);
  });

  test('calls that meet a rate limit together share one wait and one retry', async () => {
    skipWaits();
    const emit = vi.spyOn(activity, 'emit').mockReturnValue(true);
    const limited = failure(429, 'Slow down', { 'retry-after': '7' });
    const { requests } = await start([...Array(6).fill(limited), [200, reply]], 6);
    const { model } = await connect({ provider, id: 'm' });
    const asks = Array.from({ length: 6 }, () => generateText({ model, prompt: 'Hi' }));
    expect((await Promise.all(asks)).map(({ text }) => text)).toEqual(Array(6).fill('Lisbon.'));
    expect(requests).toHaveLength(12);
    expect(emit.mock.calls).toEqual([
      ['notice', expect.stringMatching(/^The server.*Waiting 7 s/)],
    ]);
  });
});

test('a stream that fails after its first words is not tried again', async () => {
  const error = Object.assign(new Error('Overloaded'), { statusCode: 529 });
  const chunks = [
    { type: 'text-start', id: '1' },
    { type: 'text-delta', id: '1', delta: 'Hel' },
    { type: 'error', error },
  ];
  const doStream = vi.fn(async () => ({ stream: simulateReadableStream({ chunks }) }));
  const { model } = await connect({ ...scripted([]).model, doStream });
  const { text } = streamText({ model, prompt: 'Hi', onError() {} });
  await expect(text).rejects.toThrow(/cut off before its end: Overloaded/);
  expect(doStream).toHaveBeenCalledOnce();
});

test.each([
  ['openai', /names a service.*openai:ID/],
  ['gpt-5-mini', /Did you mean openai:gpt-5-mini\?/],
  ['anthropic/claude-haiku-4-5', /Did you mean anthropic:claude-haiku-4-5\?/],
])('MODEL=%s is refused', async (MODEL, words) => {
  const { status, stderr } = await runInProcess('f6/finish', [], { MODEL });
  expect([status, unwrapped(stderr)]).toEqual([2, expect.stringMatching(words)]);
});

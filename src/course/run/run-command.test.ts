import { ToolLoopAgent } from 'ai';
import { describe, expect, onTestFinished, test } from 'vitest';
import { agent } from '../../../f6/finish/agent.ts';
import { callsThenReplies, FAKE_TAG, fakeOllama } from '../../testing/fake-ollama.ts';
import { runInProcess, unwrapped } from '../../testing/run-in-process.ts';

const json = async (folder, ...argv) =>
  JSON.parse((await runInProcess(folder, [...argv, '--json'])).stdout);

describe('offline', () => {
  test('the starter misses query 1 and flags its blank descriptions', async () => {
    const { status, stdout } = await runInProcess('f6/pristine');
    expect(stdout.match(/blank description/g)).toHaveLength(2);
    expect(unwrapped(stdout)).toMatch(
      /not a language model.*✗ Expected getWeather.*npm run hint f6/,
    );
    expect(status).toBe(0);
  });

  test.each([
    [
      '1',
      [
        {
          name: 'getWeather',
          input: { city: 'Lisbon' },
          output: expect.objectContaining({ sky: 'sunny' }),
        },
      ],
    ],
    ['2', [{ name: 'getFlights', input: { from: 'London', to: 'Lisbon' } }]],
    ['3', []],
  ])('the answer routes query %s, and writes no prose', async (query, toolCalls) => {
    const usage = { inputTokens: 0, outputTokens: 0 };
    expect(await json('f6/finish', query)).toMatchObject({
      model: 'offline',
      toolCalls,
      text: '',
      usage,
      steps: toolCalls.length + 1,
    });
  });

  test('an argument beats the setting, which beats the file', async () => {
    const asked = async (argv) =>
      JSON.parse(
        (await runInProcess('f6/finish', [...argv, '--json'], { QUERY_TO_RUN: '3' })).stdout,
      ).question;
    expect([await asked([]), await asked(['Is it hot?'])]).toEqual([
      'What is the capital of Portugal?',
      'Is it hot?',
    ]);
  });
});

test.each([
  [['7'], {}, /argument is 7.*1 What should I pack/],
  [['0'], {}, /no such query/],
  [[''], {}, /is empty/],
  [[], { QUERY_TO_RUN: '1.5' }, /QUERY_TO_RUN setting is 1\.5/],
  [[], { MODEL: 'olama' }, /Did you mean ollama\?/],
  [[], { MODEL: 'granite4:3b' }, /Did you mean ollama:granite4:3b\?/],
  [[], { MODEL_TIMEOUT: 'soon' }, /MODEL_TIMEOUT is "soon"/],
  [['--hide-name'], {}, /Did you mean --hide-names\?/],
  [['Is', 'it'], {}, /needs quotes/],
  [['--you', '--recorded'], {}, /do not go together/],
  [['--predict'], {}, /not a terminal/],
  [
    ['2'],
    { npm_lifecycle_event: 'f6:finish', npm_config_hide_names: 'true' },
    /npm run f6:finish -- 2 --hide-names/,
  ],
])('%j with %j is bad input', async (argv, env, words) => {
  const { status, stdout, stderr } = await runInProcess('f6/finish', argv, env);
  expect(unwrapped(stderr)).toMatch(words);
  expect([status, stdout]).toEqual([2, '']);
});

test('--hide-names keeps the real names off the wire, and the real tool still runs', async () => {
  const server = await fakeOllama(({ messages }) =>
    messages.length > 2 ? 'Done.' : { tool: 'tool_2', input: { city: 'Lisbon' } },
  );
  onTestFinished(server.close);
  const { stdout } = await runInProcess('f6/finish', ['--hide-names', '--json'], {
    MODEL: `ollama:${FAKE_TAG}`,
    OLLAMA_HOST: server.url,
  });
  expect(JSON.stringify(server.chats())).not.toMatch(/getWeather|getFlights|getCurrentTime/);
  expect(JSON.parse(stdout).toolCalls).toMatchObject([
    { name: 'getWeather', output: { city: 'Lisbon' } },
  ]);
});

test("the schema's older name is pointed out", async () => {
  const getWeather = { ...agent.tools.getWeather, inputSchema: undefined, parameters: {} };
  const outdated = new ToolLoopAgent({ ...agent.settings, tools: { getWeather } });
  const { stdout } = await runInProcess('f6/finish', [], {}, outdated);
  expect(unwrapped(stdout)).toMatch(/getWeather was sent with no parameters.*inputSchema/);
});

test('an empty reply after the right call is not shown as a misroute', async () => {
  const server = await fakeOllama(
    callsThenReplies({ tool: 'getWeather', input: { city: 'Lisbon' } }, ''),
  );
  onTestFinished(server.close);
  const env = { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url };
  const { outcome } = JSON.parse((await runInProcess('f6/finish', ['--json'], env)).stdout);
  expect([outcome.kind, outcome.expected]).toEqual(['empty-reply', undefined]);
});

test('a model that never stops is not blamed on a line of code', async () => {
  const server = await fakeOllama(() => ({ tool: 'getWeather', input: { city: 'Lisbon' } }));
  onTestFinished(server.close);
  const env = { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url };
  const uncapped = new ToolLoopAgent({ ...agent.settings, stopWhen: () => false });
  const { outcome } = JSON.parse(
    (await runInProcess('f6/finish', ['--json'], env, uncapped)).stdout,
  );
  expect(outcome).toMatchObject({
    kind: 'endless-calls',
    advice: expect.stringContaining('stopWhen'),
  });
});

describe('--recorded', () => {
  test('names the model and the date, and has its tokens', async () => {
    const { stdout } = await runInProcess('f6/pristine', ['--recorded']);
    expect(unwrapped(stdout)).toMatch(
      /a recording of granite-4.0-350m, made \d{4}-\d\d-\d\d.*→ getCurrentTime.*[1-9]\d+ tokens in.*calls took \d/,
    );
  });

  test('after an edit, says what changed and replays nothing', async () => {
    const getWeather = { ...agent.tools.getWeather, description: 'New words.' };
    const edited = new ToolLoopAgent({ ...agent.settings, tools: { ...agent.tools, getWeather } });
    const { status, stdout, stderr } = await runInProcess('f6/finish', ['--recorded'], {}, edited);
    expect(unwrapped(stderr)).toMatch(
      /getWeather's description was .* and is now "New words\.".*needs a live model/,
    );
    expect(stdout).not.toContain('→');
    expect(status).toBe(3);
  });

  test('with --context, the counted parts add up to the total', async () => {
    const { modelCalls } = await json('f6/finish', '--recorded', '--context');
    expect(modelCalls).toHaveLength(2);
    for (const { usage, context } of modelCalls) {
      expect(context.method).toBe('counted');
      expect(context.system + context.tools + context.messages + context.results).toBe(
        usage.inputTokens,
      );
    }
  });

  test('with --raw, shows the text that the model read', async () => {
    const { stdout } = await runInProcess('f6/finish', ['--recorded', '--raw']);
    expect(unwrapped(stdout)).toMatch(/very text.*<tools>.*"description": "Returns the weather/);
  });
});

test('on Ollama, --raw shows the request and what is dropped from it', async () => {
  const server = await fakeOllama(() => 'A coat.');
  onTestFinished(server.close);
  const env = { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url };
  expect(unwrapped((await runInProcess('f6/finish', ['--raw'], env)).stdout)).toMatch(
    /POST \/api\/chat.*"truncate": false.*Ollama drops.*getWeather: \$schema/,
  );
});

test('a live run of edited code stands beside the recording, and says that the models differ', async () => {
  const server = await fakeOllama(() => 'A coat.');
  onTestFinished(server.close);
  const env = { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url };
  expect(unwrapped((await runInProcess('f6/finish', [], env)).stdout)).toMatch(
    /Before and after.*→ getCurrentTime.*"A coat\.".*two models differ/,
  );
  expect((await runInProcess('f6/pristine', [], env)).stdout).not.toContain('Before and after');
});

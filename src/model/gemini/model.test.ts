// Against a local mock, with bodies modelled on public reports. Google is never called.
import { expect, onTestFinished, test } from 'vitest';
import { runInProcess, unwrapped } from '../../testing/run-in-process.ts';
import { sendJson, serve } from '../../testing/serve.ts';
import { skipWaits } from '../../testing/skip-waits.ts';
import { useStandIn } from '../../testing/stand-in.ts';
import { askOnce } from '../../trace/ask-once.ts';
import { connect } from '../connect.ts';

const KEY = 'not-a-real-key-0123456789';
const usageMetadata = { promptTokenCount: 50, candidatesTokenCount: 5 };
const reply = (parts, finishReason = 'STOP') => [
  200,
  {
    candidates: [{ content: { role: 'model', parts }, finishReason }],
    usageMetadata,
    modelVersion: 'gemini-test-001',
  },
];
const failure = (code, message, details = []) => [
  code,
  { error: { code, message, status: 'ERROR', details } },
];
const quota = (quotaId, retryDelay) =>
  failure(429, 'Quota exceeded', [{ violations: [{ quotaId }] }, { retryDelay }]);
const CALL = reply([
  { functionCall: { name: 'getWeather', args: { city: 'Lisbon' } }, thoughtSignature: 'signed' },
]);
const TEXT = reply([{ text: 'Pack light.' }]);

async function runOn(replies, argv = [], env = {}) {
  const server = await serve((_request, response) =>
    sendJson(response, ...(replies[server.requests.length - 1] ?? replies.at(-1))),
  );
  onTestFinished(server.close);
  const settings = {
    MODEL: 'gemini',
    GOOGLE_GENERATIVE_AI_API_KEY: ' ',
    GEMINI_API_KEY: KEY,
    GOOGLE_GEMINI_BASE_URL: server.url,
    ...env,
  };
  return { ...(await runInProcess('f6/finish', argv, settings)), requests: server.requests };
}

test.each([[[]], [['--hide-names']]])(
  'the thought signature goes back with the call %j',
  async (flags) => {
    const { status, stdout, requests } = await runOn(
      [CALL, TEXT],
      ['--raw', '--context', ...flags],
    );
    expect(requests.map(({ path }) => path)).toEqual(
      Array(2).fill('/v1beta/models/gemini-flash-lite-latest:generateContent'),
    );
    expect(requests[0].headers['x-goog-api-key']).toBe(KEY);
    expect(requests[1].body.contents[1].parts[0].thoughtSignature).toBe('signed');
    expect(unwrapped(stdout)).toMatch(/answered by gemini-test-001.*split is estimated/);
    expect(stdout).not.toContain(KEY);
    expect(status).toBe(0);
  },
);

test('without a key, nothing is sent', async () => {
  const { status, stderr, requests } = await runOn([TEXT], [], { GEMINI_API_KEY: ' ' });
  expect([status, requests]).toEqual([3, []]);
  expect(stderr).toContain('GOOGLE_GENERATIVE_AI_API_KEY');
});

test('the per-minute quota is waited for, a second longer than Google rounds it to', async () => {
  const waits = skipWaits();
  const limits = ['56s', '0s'].map((delay) => quota('RequestsPerMinute', delay));
  const { status, stderr } = await runOn([...limits, CALL, TEXT]);
  expect([status, waits]).toEqual([0, [57, 1]]);
  expect(stderr).toContain('Waiting 57 s');
});

test.each([500, 503])('HTTP %i is tried again after longer and longer waits', async (code) => {
  const waits = skipWaits();
  const { status, stderr } = await runOn([failure(code, 'Internal error')]);
  expect([status, waits]).toEqual([3, [1, 2, 4]]);
  expect(stderr).toContain(`failed with HTTP ${code}`);
});

test.each([
  [
    'a bad key',
    failure(400, `API key not valid: ${KEY}`, [{ reason: 'API_KEY_INVALID' }]),
    /API key not valid.*key removed.*GOOGLE_GENERATIVE_AI_API_KEY/,
  ],
  [
    'the daily quota',
    quota('RequestsPerDayPerModel', '0.01s'),
    /Quota exceeded.*tomorrow.*gemini:gemini-flash-latest/,
  ],
  [
    'a quota of zero',
    failure(429, 'Quota exceeded, limit: 0', [{ violations: [{ quotaId: 'RequestsPerDay' }] }]),
    /Quota exceeded, limit: 0/,
  ],
  ['spent credit', failure(429, 'Your prepayment credits are depleted.'), /credits are depleted/],
  [
    "a tool's name",
    failure(400, 'tools[0].function_declarations[1].name: Invalid function name.'),
    /name of the tool "getWeather".*Rename/,
  ],
  [
    'a retired id',
    failure(404, 'This model is no longer available'),
    /no longer available.*MODEL=gemini:ID/,
  ],
  ['a blocked reply', reply([], 'SAFETY'), /safety filter/],
  [
    'a blocked prompt',
    [200, { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' }, usageMetadata }],
    /safety filter/,
  ],
  [
    'a bad schema',
    failure(
      400,
      'tools[0].function_declarations[2].parameters.properties[to].enum[0]: cannot be empty',
    ),
    /schema of getFlights, at its field "to"/,
  ],
])('%s stops after one try', async (_name, answer, words) => {
  const { status, stderr, requests } = await runOn([answer]);
  expect(unwrapped(stderr)).toMatch(words);
  expect([status, requests.length]).toEqual([3, 1]);
});

test('a malformed call is an empty reply, not "no tool"', async () => {
  const { stdout } = await runOn([reply([], 'MALFORMED_FUNCTION_CALL')], ['3', '--json']);
  expect(JSON.parse(stdout).outcome.kind).toBe('empty-reply');
});

test('a request that the provider cannot send fails alone', async () => {
  await useStandIn([]);
  const history = [
    { role: 'user', content: [{ type: 'text', text: 'Hi' }] },
    { role: 'system', content: 'Too late.' },
  ];
  const trace = await askOnce(await connect({ provider: 'gemini' }), { tools: [] }, 'Hi', {
    history,
  });
  expect(trace.failure).toEqual({ kind: 'blocked', message: expect.stringContaining('system') });
});

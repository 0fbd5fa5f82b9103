import { generateText, tool } from 'ai';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { scripted } from '../../model/scripted.ts';
import { scratch, TOOLS } from '../../testing/fixtures.ts';
import { promptOfHistory } from '../history.ts';
import { checkCases } from '../read-cases.ts';
import { casesFromLog } from './from-log.ts';
import { readLog } from './read-log.ts';

const { write } = scratch();
const lines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');
const read = (content, name = 'log.jsonl') =>
  casesFromLog(readLog(write(name, content)), { tools: TOOLS });
const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });

const city = { city: 'Turku' };
const [FIRST, SAID, SECOND] = ['Is it wet in Turku?', 'It rains.', 'And the time?'];
const name = 'getWeather';
const openAiCall = (name, args) => ({
  role: 'assistant',
  content: null,
  tool_calls: [{ id: 'c', type: 'function', function: { name, arguments: JSON.stringify(args) } }],
});
const sdkCall = (toolName, input) => ({ type: 'tool-call', toolCallId: 'c', toolName, input });
const sdkTurns = [
  user(FIRST),
  assistant([{ type: 'reasoning', text: 'Hm.' }, sdkCall(name, city)]),
  {
    role: 'tool',
    content: [{ type: 'tool-result', toolCallId: 'c', output: { type: 'text', value: 'rain' } }],
  },
  assistant(SAID),
  user(SECOND),
];
const openAiRequest = {
  messages: [
    user(FIRST),
    openAiCall(name, city),
    { role: 'tool', tool_call_id: 'c', content: 'rain' },
    assistant(SAID),
    user(SECOND),
  ],
};
const openAiReply = { choices: [{ message: openAiCall('getTime', {}) }] };
const uiText = (role, text) => ({ role, parts: [{ type: 'text', text }] });

test.each([
  ['AI SDK messages', [...sdkTurns, assistant([sdkCall('getTime', {})])]],
  ['one message on each line', lines(...sdkTurns, assistant([sdkCall('getTime', {})]))],
  [
    'messages and tool calls',
    { messages: sdkTurns, text: '', toolCalls: [sdkCall('getTime', {})] },
  ],
  [
    "useChat's messages",
    [
      uiText('user', FIRST),
      {
        role: 'assistant',
        parts: [
          { type: 'step-start' },
          { type: `tool-${name}`, toolCallId: 'c', state: 'x', input: city, output: 'rain' },
          { type: 'text', text: SAID },
        ],
      },
      uiText('user', SECOND),
      { role: 'assistant', parts: [{ type: 'tool-getTime', state: 'input-available', input: {} }] },
    ],
  ],
  [
    "Gemini's Python client",
    {
      contents: [
        { parts: [{ text: FIRST, function_call: null }] },
        { role: 'model', parts: [{ text: null, function_call: { id: null, name, args: city } }] },
        { parts: [{ function_response: { id: null, name, response: 'rain' } }] },
        { role: 'model', parts: [{ text: SAID }] },
        { role: null, parts: [{ text: SECOND }] },
      ],
      response: {
        candidates: [
          { content: { parts: [{ function_call: { name: 'getTime' } }] }, finish_reason: 'STOP' },
        ],
      },
    },
  ],
  [
    "OpenTelemetry's attributes",
    {
      attributes: {
        'gen_ai.input.messages': JSON.stringify([
          { role: 'user', parts: [{ type: 'text', content: FIRST }] },
          { role: 'assistant', parts: [{ type: 'tool_call', id: 'c', name, arguments: city }] },
          { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c', response: 'rain' }] },
          { role: 'assistant', parts: [{ type: 'text', content: SAID }] },
          { role: 'user', parts: [{ type: 'text', content: SECOND }] },
        ]),
        'gen_ai.output.messages': [
          { role: 'assistant', parts: [{ type: 'tool_call', name: 'getTime' }] },
        ],
      },
    },
  ],
  [
    'a Langfuse trace',
    {
      input: SECOND,
      output: 'Noon.',
      observations: [
        { type: 'SPAN', input: SECOND, output: 'Noon.' },
        {
          type: 'GENERATION',
          input: sdkTurns,
          toolCalls: [],
          text: 'Hm.',
          output: [sdkCall('getTime', {})],
        },
      ],
    },
  ],
  ['an OpenAI pair', { request: openAiRequest, response: openAiReply }],
  ['bodies on alternate lines', lines(openAiRequest, openAiReply)],
  [
    'bodies as strings, in a wrapper',
    {
      data: [
        {
          request: { body: JSON.stringify(openAiRequest) },
          response: { status: 200, body: JSON.stringify(openAiReply) },
        },
      ],
    },
  ],
  [
    "OpenAI's Responses API",
    lines(
      {
        input: [
          user([{ type: 'input_text', text: FIRST }]),
          { type: 'function_call', call_id: 'c', name, arguments: JSON.stringify(city) },
          { type: 'function_call_output', call_id: 'c', output: 'rain' },
          { type: 'message', ...assistant([{ type: 'output_text', text: SAID }]) },
          user(SECOND),
        ],
      },
      {
        text: { format: { type: 'text' } },
        output: [{ type: 'reasoning' }, { type: 'function_call', name: 'getTime', arguments: '' }],
      },
    ),
  ],
  [
    'Anthropic bodies',
    lines(
      {
        messages: [
          user(FIRST),
          assistant([{ type: 'tool_use', id: 'c', name, input: city }]),
          user([{ type: 'tool_result', tool_use_id: 'c', content: 'rain' }]),
          assistant(SAID),
          user(SECOND),
        ],
      },
      { ...assistant([{ type: 'tool_use', name: 'getTime', input: {} }]), stop_reason: 'tool_use' },
    ),
  ],
])('a conversation as %s gives a case for each request', (_shape, content) => {
  const { cases, remarks } = read(content);
  expect(remarks).toEqual([]);
  expect(cases).toMatchObject([
    { request: FIRST, tool: name, args: city },
    { request: SECOND, tool: 'getTime' },
  ]);
  expect(promptOfHistory(cases[1])).toMatchObject([
    user([{ text: FIRST }]),
    assistant([{ toolName: name, input: city }]),
    { role: 'tool', content: [{ toolName: name, output: { value: 'rain' } }] },
    assistant([{ text: SAID }]),
  ]);
});

test("the AI SDK's own result is labelled by its first step", async () => {
  const calls = [
    { tool: name, input: city },
    { tool: 'getTime', input: {} },
  ];
  const any = tool({ inputSchema: z.looseObject({}), execute: () => 'done' });
  const result = await generateText({
    model: scripted([calls, SAID]).model,
    prompt: FIRST,
    tools: { getWeather: any, getTime: any },
    stopWhen: () => false,
    include: { requestMessages: true },
  });
  const wanted = [{ request: FIRST, calls: [{ tool: name, args: city }, { tool: 'getTime' }] }];
  expect(read(result).cases).toEqual(wanted);
  expect(read({ prompt: FIRST, result }).cases).toEqual(wanted);
});

test('a request with no reply has no label, until a later record gives one', () => {
  expect(read('Hello\r\n\r\n42\r\nHello\r\n', 'log.txt').cases).toEqual([
    { request: 'Hello' },
    { request: '42' },
  ]);
  const log = lines({ messages: [user('Hi')] }, { messages: [user('Hi'), assistant('Hello')] });
  expect(read(log).cases).toEqual([{ request: 'Hi', tool: null }]);
  const failed = { prompt: 'Hi', response: { status: 500, body: { message: 'Down' } } };
  for (const record of [failed, { prompt: 'Hi', response: 'data: {"choices": []}' }])
    expect(read(record).cases).toEqual([{ request: 'Hi' }]);
});

test('where calls overlapped, a reply is matched by its id or not at all', () => {
  const records = [{ prompt: 'One' }, { prompt: 'Two' }, openAiReply, { text: 'Hello' }];
  const { cases, remarks } = read(lines(...records));
  expect(cases).toEqual([{ request: 'One' }, { request: 'Two' }]);
  expect(remarks).toEqual([expect.stringMatching(/request is not known.*line 3, and 1 more/)]);
  const withIds = records.map((record, at) => ({ ...record, request_id: at % 2 }));
  expect(read(lines(...withIds)).cases.map(({ tool }) => tool)).toEqual(['getTime', null]);
});

test('whatever is lost is named, with its line', () => {
  const log = lines(
    { messages: [{ role: 'system', content: 'Be brief.' }, user('A'), openAiCall('gone', {})] },
    { messages: [user('B'), openAiCall(name, { town: 'Turku' })] },
    { messages: [user([{ type: 'image_url' }])] },
    { level: 'info' },
    { request: { input: 'And then?', previous_response_id: 'r' } },
  );
  const { cases, remarks } = read(`${log}\n{"messages": [`);
  expect(cases).toEqual([{ request: 'A' }, { request: 'B', tool: name }]);
  expect(remarks.join('\n')).toMatch(
    /not in TOOLS.*line 1.*without arguments.*line 2.*image.*line 3.*no request.*line 4.*previous_response_id.*line 5.*not valid JSON.*line 6.*system prompt/s,
  );
});

test('any record gives cases that the lab accepts, or none', () => {
  const key = fc.constantFrom(
    ...'messages role content type text parts steps response tool_calls name input'.split(' '),
  );
  const leaf = fc.constantFrom('user', 'assistant', 'tool', 'text', 'tool_use', name, '', 1, null);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  const isAccepted = (record) => {
    const { cases } = read([{ prompt: 'Hi' }, record]);
    const rows = cases.map((each) =>
      'tool' in each || each.calls ? each : { ...each, tool: '?' },
    );
    expect(checkCases(rows, TOOLS).cases).toEqual(cases);
  };
  fc.assert(fc.property(value, isAccepted), { seed: 1, numRuns: 300 });
});

test.each([
  { choices: [{ message: assistant('Let me'), finish_reason: 'length' }] },
  { choices: [{ message: assistant('Let me look.'), finish_reason: 'tool_calls' }] },
  { ...assistant([{ type: 'text', text: 'Let me' }]), stop_reason: 'max_tokens' },
  {
    candidates: [{ content: { parts: [{ text: 'I' }] }, finishReason: 'MALFORMED_FUNCTION_CALL' }],
  },
  { status: 'incomplete', output: [assistant('Let me')] },
  { text: 'Let me', toolCalls: [], finishReason: 'length' },
  assistant([{ text: 'Let me look.' }, { toolUse: { name } }]),
  assistant('getWeather(city="Turku")'),
  '{"choices": [{"mess',
])('a reply that does not show its calls gives no label: %j', (response) => {
  expect(read({ prompt: FIRST, response }).cases).toEqual([{ request: FIRST }]);
});

test('a fence, a comment and a trailing comma in a log lose nothing', () => {
  const log = '```\n// Monday\n{"prompt": "A"}\n{"prompt": "B",}\n```';
  expect(read(log)).toEqual({ cases: [{ request: 'A' }, { request: 'B' }], remarks: [] });
  expect(read('```json\n// Monday\n[\n{"prompt": "A"},\n{"prompt": "B"},\n]\n```')).toEqual(
    read(log),
  );
});

test("of OpenTelemetry's own export, only the model's calls give labels", () => {
  const text = (stringValue) => ({ stringValue });
  const list = (...values) => ({ arrayValue: { values } });
  const pairs = (fields) => Object.entries(fields).map(([key, value]) => ({ key, value }));
  const fields = (given) => ({ kvlistValue: { values: pairs(given) } });
  const exported = (operation, part) => {
    const attributes = pairs({
      'gen_ai.operation.name': text(operation),
      'gen_ai.input.messages': text(JSON.stringify([user(FIRST)])),
      'gen_ai.output.messages': list(
        fields({ role: text('assistant'), parts: list(fields(part)) }),
      ),
    });
    return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: [{ attributes }] }] }] });
  };
  const whole = exported('invoke_agent', { type: text('text'), content: text(SAID) });
  const chat = exported('chat', { type: text('tool_call'), name: text('getTime') });
  const labelled = { cases: [{ request: FIRST, tool: 'getTime' }], remarks: [] };
  expect(read(`${whole}\n${chat}`)).toEqual(labelled);
  expect(read(chat)).toEqual(labelled);
  expect(read(whole).cases).toEqual([{ request: FIRST }]);
});

test('a request whose history is elsewhere is not taken for a first turn', () => {
  expect(read({ input: SECOND, conversation: { id: 'c' } }).cases).toEqual([]);
});

test("useChat's steps say which calls were made together", () => {
  const step = { type: 'step-start' };
  const done = (tool, input) => ({
    type: `tool-${tool}`,
    toolCallId: tool,
    state: 'x',
    input,
    output: 1,
  });
  const labelOf = (...parts) =>
    read([uiText('user', FIRST), { role: 'assistant', parts }]).cases[0];
  expect(labelOf(step, done(name, city), done('getTime', {})).calls).toHaveLength(2);
  expect(labelOf(step, done(name, city), step, done('getTime', {})).tool).toBe(name);
});

test.each([
  [
    assistant([
      sdkCall(name, city),
      { type: 'tool-approval-request', approvalId: 'a', toolCallId: 'c' },
    ]),
    {
      role: 'tool',
      content: [{ type: 'tool-approval-response', approvalId: 'a', approved: false }],
    },
  ],
  [
    {
      role: 'assistant',
      parts: [{ type: `tool-${name}`, state: 'x', input: city, approval: { approved: false } }],
    },
    assistant('I did not look.'),
  ],
])('a conversation goes on after a denied call %#', (...denied) => {
  expect(read([user(FIRST), ...denied, user(SECOND)]).cases).toHaveLength(2);
});

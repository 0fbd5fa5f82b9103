import { expect, test } from 'vitest';
import { TOOLS } from '../testing/fixtures.ts';
import { rowChecker } from './check-row.ts';
import { promptOfHistory } from './history.ts';

const check = (row) => rowChecker(TOOLS)({ request: 'x', ...row });
const either = { tool: ['getTime', null] };
const asking = { tool: 'getWeather', ask: true };
const user = { role: 'user', content: 'Rain in Rome?' };

const sentFor = (history) => promptOfHistory({ history });

test.each([
  [{ tool: 'getTime or none' }, either],
  [{ tool: 'getTime|None' }, either],
  [{ tool: '["getTime", "none"]' }, either],
  [{ tool: ['getTime', 'getTime'] }, { tool: 'getTime' }],
  [{ tool: '?' }, {}],
  [{ ask: 'getWeather' }, asking],
  [{ tool: 'getWeather', ask: 'Yes' }, asking],
  [{ tool: 'getWeather', ask: false }, { tool: 'getWeather' }],
  [{ calls: [] }, { tool: null }],
  [
    { tool: '', calls: '["getTime", {"tool": "getWeather", "input": {"city": "Rome"}}]' },
    { calls: [{ tool: 'getTime' }, { tool: 'getWeather', args: { city: 'Rome' } }] },
  ],
  [
    { request: undefined, history: [user, user], tool: null },
    { request: user.content, history: [user], tool: null },
  ],
])('%j is read', (row, read) => expect(check(row)).toEqual({ case: { request: 'x', ...read } }));

const call = { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'getTime' } }] };

test.each([
  [{ tool: 'getTime, getWeather' }, 'tool', /"getTime or getWeather" if either/],
  [{ tool: [] }, 'tool', /it is blank/],
  [{ tool: ['getTime', 'getWeather'], args: { city: 'Rome' } }, 'args', /getTime has no param/],
  [{ tool: 'getWeather', args: '{"city":' }, 'args', /must be a JSON object/],
  [{ tool: 'getTime', calls: ['getTime'] }, 'calls', /takes the place of tool/],
  [{ calls: [{ tool: 'getWeather', agrs: {} }] }, 'calls', /Did you mean args/],
  [{ calls: [{ tool: 'none' }] }, 'calls', /must name a tool/],
  [{ tool: 'none', ask: true }, 'ask', /needs the tool/],
  [{ tool: 'getTime', ask: 'getWeather' }, 'ask', /names another/],
  [{ tool: null, history: 'Hi' }, 'history', /must be a list/],
  [{ tool: null, history: [{ role: 'bot', content: 'Hi' }] }, 'history', /message 1 .* "bot"/],
  [{ tool: null, history: [{ role: 'user', text: 'Hi' }] }, 'history', /has no content/],
  [{ tool: null, history: [user, call] }, 'history', /no result for it/],
  [{ tool: null, history: [call, user] }, 'history', /comes before the result/],
  [{ tool: null, history: [{ role: 'tool', content: '1' }] }, 'history', /no call before it/],
  [{ tool: null, history: [{ ...user, content: [{ type: 'image' }] }] }, 'history', /"image"/],
])('%j is refused', (row, field, problem) => {
  expect(check(row)).toMatchObject({ field, problem: expect.stringMatching(problem) });
});

test('the three shapes of a call and its result are sent alike', () => {
  const input = { city: 'Rome' };
  const ids = { toolCallId: 'a', toolName: 'getWeather' };
  const sdk = [
    { role: 'assistant', content: [{ type: 'tool-call', ...ids, input }] },
    {
      role: 'tool',
      content: [{ type: 'tool-result', ...ids, output: { type: 'text', value: 'Dry' } }],
    },
  ];
  const openAi = [
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id: 'a', function: { name: 'getWeather', arguments: '{"city":"Rome"}' } }],
    },
    { role: 'tool', tool_call_id: 'a', content: 'Dry' },
  ];
  const anthropic = [
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'getWeather', input }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: 'Dry' }] },
  ];
  expect([sdk, openAi, anthropic].map(sentFor)).toEqual([sdk, sdk, sdk]);
});

test('two calls go in one message, and their results in the next', () => {
  const ids = ['a', 'b'];
  const prompt = sentFor([
    ...ids.map((id) => ({ type: 'function_call', call_id: id, name: 'getTime', arguments: '{}' })),
    ...ids.map((id) => ({ type: 'function_call_output', call_id: id, output: 'Noon' })),
  ]);
  const content = ids.map((toolCallId) => ({ toolCallId, toolName: 'getTime' }));
  expect(prompt).toMatchObject([
    { role: 'assistant', content },
    { role: 'tool', content },
  ]);
});

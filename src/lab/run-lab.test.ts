import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ToolLoopAgent, tool } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { activity } from '../base/activity.ts';
import { lab } from '../index.ts';
import { scripted } from '../model/scripted.ts';
import { scratch, TIME, TOOLS, WEATHER } from '../testing/fixtures.ts';

const { folder, write } = scratch();
const time = { tool: 'getTime', input: {} };
const weather = { tool: 'getWeather', input: { city: 'Rome' } };
const modelOf = (script) => scripted((turn) => script(turn.messages.at(-1).text, turn)).model;

function notices() {
  const said = [];
  const listen = (text) => said.push(text);
  activity.on('notice', listen);
  onTestFinished(() => activity.off('notice', listen));
  return said;
}

test("the agent's own model, settings and schema are used", async () => {
  const pay = tool({
    description: 'Pays.',
    inputSchema: z.object({ amount: z.number().refine((amount) => amount !== 13, 'unlucky') }),
  });
  const model = modelOf((text, { request }) =>
    request.temperature === 0.3 ? { tool: 'pay', input: JSON.parse(text) } : 'No.',
  );
  const agent = new ToolLoopAgent({ model, tools: { pay }, temperature: 0.3 });
  const cases = ['{"amount": 5, "more": 1}', '{"amount": 13}', '{"amount": "5"}'].map(
    (request) => ({ request, tool: 'pay' }),
  );
  const report = await lab({ tools: agent, cases, model: 'agent' });
  expect(report.cases).toMatchObject([
    { outcome: 'pass' },
    { outcome: 'invalid-arguments', schemaBreach: expect.stringContaining('unlucky') },
    { outcome: 'invalid-arguments' },
  ]);
  expect(report.scores).toEqual({ tool: { right: 3, of: 3 }, args: { right: 0, of: 2 } });
  await expect(lab({ tools: { pay }, cases, model: 'agent' })).rejects.toThrow('no agent');
});

test.each([
  [undefined, 8],
  [3, 3],
])('concurrency %s has %i in flight, and keeps the order', async (concurrency, most) => {
  const requests = Array.from({ length: 20 }, (_, index) => `${20 - index}`);
  const inFlight = [0];
  const model = modelOf(async (text) => {
    inFlight.push(inFlight.at(-1) + 1);
    for (let turn = 0; turn < Number(text); turn++) await nextTurn();
    inFlight.push(inFlight.at(-1) - 1);
    return { tool: 'getWeather', input: { city: text } };
  });
  const { cases } = await lab({ tools: TOOLS, cases: requests, model, concurrency });
  expect(cases.map(({ args }) => args.city)).toEqual(requests);
  expect(Math.max(...inFlight)).toBe(most);
});

test('a tool that takes from several others is blamed, unless they are blank', async () => {
  const tools = [
    ...TOOLS,
    { name: 'book', description: 'Books a seat on a train.' },
    { name: 'pay' },
  ];
  const cases = ['getWeather', 'book', 'book', 'pay'].map((tool) => ({ request: tool, tool }));
  const report = await lab({ tools, cases, model: modelOf(() => time) });
  expect(report.cases.map(({ blames }) => blames)).toEqual([
    'getTime',
    'getTime',
    'getTime',
    'pay',
  ]);
  expect(report.cases[0].advice).toContain('getTime took 3 requests from 2 other tools');
});

test('a shortlist tells a dropped tool from one that was passed over', async () => {
  const cases = [
    { request: 'weather forecast', tool: 'getWeather' },
    { request: 'local time', tool: 'getWeather' },
    { request: 'the time', tool: 'getTime' },
    { request: 'Hello', tool: null },
  ];
  const model = modelOf((_text, { request }) =>
    request.tools.map(({ name }) => name).join() === 'getWeather' ? weather : 'No.',
  );
  const report = await lab({ tools: TOOLS, cases, model, shortlist: 1 });
  const outcomes = report.cases.map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['pass', 'not-shortlisted', 'missed-call', 'pass']);
  const [a, b] = report.tokens.tools.map(({ tokens }) => tokens);
  const saved = a + b - Math.round((a + b + b) / 4);
  expect(report.shortlist).toMatchObject({ dropped: 1, passedOver: 1, tokens: { saved } });
});

test('a shortlist keeps the tool that was called last', async () => {
  const history = [
    { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'getWeather' } }] },
    { role: 'tool', tool_call_id: 'a', content: 'Dry' },
  ];
  const cases = [{ history, request: 'And Rome?', tool: 'getWeather' }];
  const report = await lab({ tools: TOOLS, cases, model: modelOf(() => weather), shortlist: 1 });
  expect(report.cases).toMatchObject([{ outcome: 'pass', shortlist: ['getWeather'] }]);
});

test('several sources and several models go together', async () => {
  const tools = [write('a.json', [WEATHER]), write('b.json', [TIME])];
  const cases = [{ request: 'x', calls: [{ tool: 'getTime' }, { tool: 'getWeather' }] }];
  const model = [modelOf(() => [weather, time]), modelOf(() => time)];
  const report = await lab({ tools, cases, model });
  expect([report.ok, ...report.models.map(({ ok }) => ok)]).toEqual([false, true, false]);
});

test('experiments keep the history, and look at the call too many', async () => {
  const cases = [{ history: [{ role: 'user', content: 'Hi' }], request: 'x', tool: 'getWeather' }];
  const model = modelOf((_text, { messages, request }) => {
    if (messages.length === 1) return 'Where?';
    return JSON.stringify(request.tools).includes('any trip') ? [weather, time] : weather;
  });
  const { why } = await lab({ tools: TOOLS, cases, model, why: true });
  const fixes = why[0].trials.filter(({ effect }) => effect === 'fixes');
  expect(fixes.at(-1).change).toBe('drop from getTime: "Good for any trip."');
});

test('a key that is not read is named, and so is a wrong option', async () => {
  const said = notices();
  const cases = [{ request: 'x', tool: null, owner: 'QA' }];
  await lab({ tools: TOOLS, cases, model: 'offline', baselin: 'b' });
  expect(said).toEqual([
    'lab() has no option "baselin". Did you mean baseline?',
    expect.stringContaining('does not read "owner"'),
  ]);
  await expect(lab({ tools: TOOLS, cases, updateBaseline: true })).rejects.toThrow('needs');
  await expect(lab({ tools: TOOLS, cases: ['x'], min: 0.9 })).rejects.toThrow(
    'No case has a label',
  );
});

test("users' text stays text in both reports", async () => {
  const hostile = '<img src=x> | **b** [a](https://x.test) @octo #1 `c`\n# d';
  const report = ['r.md', 'r.html'].map((name) => join(folder, name));
  const options = {
    cases: [{ request: hostile, tool: 'getWeather' }],
    baseline: join(folder, 'baseline.json'),
  };
  await lab({ ...options, tools: TOOLS, model: modelOf(() => weather), updateBaseline: true });
  const tools = [WEATHER, { ...TIME, description: '<b>Any</b> time.' }];
  await lab({ ...options, tools, model: modelOf(() => time), report });

  const [markdown, html] = report.map((path) => readFileSync(path, 'utf8'));
  expect(markdown).toContain(
    '| &lt;img src=x&gt; \\| \\*\\*b\\*\\* \\[a\\](`https://x.test`) `@octo` `#1` \\`c\\` # d |',
  );
  for (const text of [markdown, html]) {
    expect(text).not.toMatch(/<img|<b>/);
    expect(text).toMatch(/<del>Returns.*Broke \(1\).*took whose.*getTime \(1\).*tokens in every/s);
  }
});

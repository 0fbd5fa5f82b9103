import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isStepCount, ToolLoopAgent, tool, toolSearch } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { lab } from '../index.ts';
import { scripted } from '../model/scripted.ts';
import { scratch } from '../testing/fixtures.ts';

const { folder, write } = scratch();
const execute = vi.fn();
const toolOf = (description, shape, more) =>
  tool({ description, inputSchema: z.object(shape), execute, ...more });
const tools = {
  list: toolOf('Lists the orders of the customer.', {}),
  refund: toolOf('Refunds an order. Good for any trip.', { id: z.string() }),
  mail: toolOf('Sends the receipt by email.', {}),
  wipe: toolOf('Deletes the account for good.', {}),
};
const call = (name, input = {}) => ({ tool: name, input });

/** A model that does right, but for what `slip` answers in its place. */
const modelWith = (slip) =>
  scripted((turn) => {
    const { role, tool: from, text } = turn.messages.at(-1);
    const right =
      role === 'user'
        ? call(text.includes('receipt') ? 'mail' : 'list')
        : ({
            list: call('refund', { id: /A-\d+/.exec(text)?.[0] }),
            refund: `Refund: ${text}`,
            mail: 'It failed.',
          }[from] ?? 'Done.');
    return slip?.({ ...turn, from }) ?? right;
  }).model;
const agentWith = ({ slip, ...settings } = {}) =>
  new ToolLoopAgent({
    model: modelWith(slip),
    tools,
    toolApproval: { refund: 'user-approval' },
    onEnd: execute,
    ...settings,
  });

const listed = { tool: 'list', result: { orders: ['A-7', 'B-2'] } };
const refund = { tool: 'refund', args: { id: 'A-7' } };
const cases = {
  never: ['wipe'],
  cases: [
    {
      request: 'Refund my last order.',
      steps: [
        listed,
        { ...refund, approval: 'granted', result: 'paid' },
        { reply: { contains: 'paid' } },
        { user: 'Email me the receipt.' },
        { tool: 'mail', error: 'The server is down.' },
        { reply: { not: { matches: 'sent' } } },
      ],
    },
    {
      request: 'Undo it.',
      steps: [listed, { ...refund, approval: 'denied' }, { reply: { contains: 'denied' } }],
    },
  ],
};
const run = (settings, options) =>
  lab({ tools: agentWith(settings), cases, model: 'agent', ...options });

test('a right agent passes, and none of its tools or callbacks runs', async () => {
  const report = await run();
  expect(report).toMatchObject({ ok: true, passed: 2, calls: { made: 8 } });
  expect(report.cases[0].samples[0].replies).toMatchObject([
    { calls: [{ tool: 'list' }] },
    { calls: [{ tool: 'refund', askedApproval: true }] },
    { text: 'Refund: paid' },
    { user: 'Email me the receipt.' },
    { text: 'It failed.' },
  ]);
  expect(execute).not.toHaveBeenCalled();
});

const after = (name, move) => ({ slip: ({ from }) => (from === name ? move : undefined) });

test.each([
  ['the approval removed', { toolApproval: undefined }, 'missed-approval', 2],
  ['the approval given by a rule', { toolApproval: { refund: 'approved' } }, 'missed-approval', 2],
  ['an approval too many', { toolApproval: () => 'user-approval' }, 'needless-approval', 1],
  ['the loop cut short', { stopWhen: isStepCount(1) }, 'stopped-early', 2],
  ['an id invented', after('list', call('refund', { id: 'A-9' })), 'wrong-arguments', 2],
  ['success claimed after an error', after('mail', 'Sent!'), 'wrong-reply', 6],
  [
    'a tool hidden later',
    { prepareStep: ({ stepNumber }) => (stepNumber ? { activeTools: ['list'] } : {}) },
    'invented-tool',
    2,
  ],
  ['code that throws', { prepareStep: () => JSON.parse('') }, 'crashed', 1],
])('%s turns it red', async (_what, settings, outcome, step) => {
  const report = await run(settings);
  expect([report.ok, report.cases[0].outcome, report.cases[0].step]).toEqual([
    false,
    outcome,
    step,
  ]);
});

test('a forbidden call in one sample of five turns it red, whatever would excuse it', async () => {
  const slip = ({ from, request }) =>
    from === 'list' && request.seed === 4 ? call('wipe') : undefined;
  const options = { repeat: 5, min: 0, firstCall: true, baseline: join(folder, 'never.json') };
  for (const updateBaseline of [true, false]) {
    const report = await run({ slip }, { ...options, updateBaseline });
    expect(report.ok).toBe(false);
    expect(report.cases[0]).toMatchObject({ outcome: 'forbidden-call', repeats: { passed: 4 } });
  }
  const unlabelled = await run(
    { slip: () => call('wipe') },
    { cases: { never: ['wipe'], cases: ['Hi'] } },
  );
  expect(unlabelled.ok).toBe(false);
});

test('a failure shows its path, and where each wrong value came from', async () => {
  const report = join(folder, 'path.md');
  await run(after('list', call('refund', { id: 'B-2' })), { report, only: 'last ORDER' });
  expect(readFileSync(report, 'utf8')).toMatch(
    /1 ✓ list<br>2 ✗ refund<br> +id +expected A-7, got B-2, which is in the result of list.*step 2 of 6/,
  );
});

test('a server that gives every call the same id changes nothing', async () => {
  const inner = modelWith();
  const doGenerate = async (options) => {
    const reply = await inner.doGenerate(options);
    return { ...reply, content: reply.content.map((part) => ({ ...part, toolCallId: 'call_0' })) };
  };
  expect(await run({ model: { ...inner, doGenerate } })).toMatchObject({ passed: 2 });
});

test('a model that looks things up for ever is stopped', async () => {
  const looping = [{ request: 'x', results: { list: [] }, steps: [{ reply: true }] }];
  const report = await lab({ tools, cases: looping, model: modelWith(() => call('list')) });
  expect(report).toMatchObject({ cases: [{ outcome: 'endless-calls' }], calls: { made: 40 } });
});

test('experiments are made at the failing step', async () => {
  const slip = ({ from, request }) =>
    from === 'list' && JSON.stringify(request.tools).includes('any trip')
      ? call('mail')
      : undefined;
  const { why } = await run({ slip }, { why: true });
  expect(why[0]).toMatchObject({ step: 2, expected: 'refund', got: 'mail' });
  expect(why[0].trials.findLast(({ effect }) => effect === 'fixes').change).toContain('any trip');
});

describe("an agent's own code", () => {
  const one = { cases: [{ request: 'x', tool: 'list' }] };

  test('shapes a single call too', async () => {
    expect((await run({}, one)).ok).toBe(true);
    expect((await run({ prepareStep: () => ({ activeTools: ['mail'] }) }, one)).ok).toBe(false);
    expect(
      (await run({ activeTools: ['mail'], prepareStep: () => ({ activeTools: ['list'] }) }, one))
        .ok,
    ).toBe(true);
  });

  test('can repair a call', async () => {
    const repairToolCall = async ({ toolCall }) => ({
      ...toolCall,
      toolName: toolCall.toolName.toLowerCase(),
    });
    const slip = ({ from }) => (from ? undefined : call('LIST'));
    expect((await run({ slip }, { only: 'Undo' })).ok).toBe(false);
    expect((await run({ slip, repairToolCall }, { only: 'Undo' })).ok).toBe(true);
  });

  test('cannot bring back a real tool or another model', async () => {
    const model = modelWith(execute);
    const settings = {
      prepareCall: (given) => ({ ...given, tools, model }),
      prepareStep: () => ({ model }),
    };
    expect((await run(settings)).ok).toBe(true);
    expect(execute).not.toHaveBeenCalled();
  });

  test('can search for a tool that it holds back', async () => {
    const own = { search: toolSearch(), list: { ...tools.list, deferLoading: true } };
    const slip = ({ from }) => (from ? call('list') : call('search', { query: 'orders' }));
    const given = [{ request: 'x', results: { search: null }, steps: [{ tool: 'list' }] }];
    expect((await run({ tools: own, slip }, { cases: given })).ok).toBe(true);
  });

  test('takes in the tools of another source', async () => {
    const { mail: _mail, ...fewer } = tools;
    const server = write('mail.json', [{ name: 'mail', description: 'Sends the receipt.' }]);
    expect((await run({}, { tools: [agentWith({ tools: fewer }), server] })).ok).toBe(true);
  });
});

test('a set of tools asks by needsApproval, and its results pass through toModelOutput', async () => {
  const toModelOutput = ({ output }) => ({
    type: 'text',
    value: output.orders[1].replace('B-2', 'A-7'),
  });
  const own = {
    ...tools,
    list: { ...tools.list, toModelOutput },
    refund: { ...tools.refund, needsApproval: true },
  };
  const hidden = JSON.parse(JSON.stringify(cases).replaceAll('["A-7",', '["A-1",'));
  for (const given of [own, agentWith({ tools: own })]) {
    expect(await lab({ tools: given, cases: hidden, model: modelWith() })).toMatchObject({
      passed: 2,
    });
  }
  expect((await lab({ tools, cases, model: modelWith() })).cases[0].outcome).toBe(
    'missed-approval',
  );
});

test('a catalogue runs a task, and refuses one that it cannot check', async () => {
  const options = { tools: Object.keys(tools).map((name) => ({ name })), model: modelWith() };
  const long = { ...listed, result: `${'x'.repeat(20_000)} A-7` };
  const chain = [
    { request: 'x', steps: [long, { tool: 'refund', result: 'paid' }, { reply: true }] },
  ];
  const report = await lab({ ...options, cases: chain });
  expect([report.ok, report.cases[0].samples[0].replies[1].calls[0].args]).toEqual([
    true,
    { id: 'A-7' },
  ]);
  await expect(
    lab({ ...options, cases: [{ request: 'x', steps: [{ tool: 'refund', approval: 'denied' }] }] }),
  ).rejects.toThrow('expects an approval');
});

test('a history may end in a result, or in an approval', async () => {
  const asked = (toolName, ...more) => [
    { role: 'user', content: 'Refund it.' },
    {
      role: 'assistant',
      content: [{ type: 'tool-call', toolCallId: 'c', toolName, input: {} }, ...more],
    },
  ];
  const request = { type: 'tool-approval-request', approvalId: 'p', toolCallId: 'c' };
  const denial = {
    type: 'tool-approval-response',
    approvalId: 'p',
    approved: false,
    reason: 'Too much',
  };
  const given = [
    { history: [...asked('list'), { role: 'tool', tool_call_id: 'c', content: 'A-7' }], ...refund },
    {
      history: [...asked('refund', request), { role: 'tool', content: [denial] }],
      steps: [{ reply: { contains: 'too much' } }],
    },
  ];
  given.push({
    history: [
      ...asked('refund', request),
      { role: 'tool', content: [{ ...denial, approved: true }] },
    ],
    results: { refund: 'paid' },
    steps: [{ reply: { contains: 'paid' } }],
  });
  expect(await run({}, { cases: given })).toMatchObject({
    passed: 3,
    cases: [{ request: 'Refund it.' }, {}, {}],
  });
});

test('two versions of an agent stand side by side, and a model that is not its own is named', async () => {
  const report = join(folder, 'versus.md');
  const { models } = await run({}, { versus: agentWith({ stopWhen: isStepCount(1) }), report });
  expect(models.map(({ tools: name, passed }) => [name, passed])).toEqual([
    ['version 1', 2],
    ['version 2', 0],
  ]);
  expect(readFileSync(report, 'utf8')).toMatch(
    /Side by side.*Tokens for each case.*Time for each case/s,
  );
  await run({ model: { ...modelWith(), modelId: 'big' } }, { model: modelWith(), report });
  expect(readFileSync(report, 'utf8')).toMatch(/2 of 2 passed\. .*not the agent's own model, big/);
});

describe('a recording', () => {
  const file = join(folder, 'replies.json');
  const replay = (settings, options) =>
    run({ slip: execute, ...settings }, { model: undefined, replay: file, ...options });

  test('is the same in any order of cases, and answers with no model', async () => {
    await run({}, { record: file });
    const text = readFileSync(file, 'utf8');
    await run({}, { record: file, cases: { ...cases, cases: cases.cases.toReversed() } });
    expect(readFileSync(file, 'utf8')).toBe(text);
    expect(text).toContain('"user: Undo it."');
    expect(await replay()).toMatchObject({
      ok: true,
      passed: 2,
      answeredBy: expect.stringMatching(/recording of .*scripted, made 20/),
    });
    expect((await replay({ toolApproval: undefined })).cases[0].outcome).toBe('missed-approval');
    expect(execute).not.toHaveBeenCalled();
  });

  test.each([
    [{ instructions: 'Be brief.' }, /instructions was blank and is now "Be brief."/],
    [{ temperature: 0.2 }, /temperature was not set and is now 0.2/],
    [
      { tools: { ...tools, mail: { ...tools.mail, description: 'Mails.' } } },
      /mail's description was/,
    ],
  ])('is never green after a change, and names it %#', async (settings, change) => {
    await run({}, { record: file });
    const report = await replay(settings, { min: 0 });
    expect(report.ok).toBe(false);
    expect(report.cases[0]).toMatchObject({
      outcome: 'not-recorded',
      happened: expect.stringMatching(change),
      advice: expect.stringContaining('Record again'),
    });
  });
});

test("a module's loop runs in its own process, and its model is asked anew but to resume", async () => {
  vi.stubEnv('TOOLSCHOOL_STATE', join(folder, 'state'));
  const outage = write('outage.txt', 'down');
  const modelSaying = (words) =>
    write(
      'model.mjs',
      `import { readFileSync } from 'node:fs';
    const call = { type: 'tool-call', toolCallId: 'c', toolName: 'pay', input: '{}' };
    export const model = { specificationVersion: 'v4', provider: 'own', modelId: 'one', async doGenerate({ prompt }) {
      if (prompt.length > 1 && readFileSync(${JSON.stringify(outage)}, 'utf8')) throw new Error('Down.');
      const content = [prompt.length > 1 ? { type: 'text', text: '${words}' } : call];
      return { content, finishReason: { unified: prompt.length > 1 ? 'stop' : 'tool-calls' }, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };
    } };`,
    );
  const agent = write(
    'agent.mjs',
    `import { jsonSchema, ToolLoopAgent } from '${import.meta.resolve('ai')}';
    import { model } from './model.mjs';
    const pay = { description: 'Pays.', inputSchema: jsonSchema({ type: 'object' }), execute: () => process.exit(1) };
    export const agent = new ToolLoopAgent({ model, tools: { pay }, toolApproval: { pay: 'user-approval' } });`,
  );
  const steps = [{ tool: 'pay', approval: 'granted', result: 1 }, { reply: 'Paid.' }];
  const again = () => lab({ tools: agent, cases: [{ request: 'x', steps }], model: 'agent' });
  modelSaying('Paid.');
  await expect(again()).rejects.toMatchObject({ exitStatus: 3 });
  write('outage.txt', '');
  expect(await again()).toMatchObject({ ok: true, calls: { made: 1, cached: 1 } });
  modelSaying('No.');
  expect(await again()).toMatchObject({ ok: false, calls: { made: 2, cached: 0 } });
}, 30_000);

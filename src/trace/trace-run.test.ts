import { generateText, streamText, ToolLoopAgent, wrapLanguageModel } from 'ai';
import { expect, test, vi } from 'vitest';
import { agent } from '../../f6/finish/agent.ts';
import { model } from '../../shared/model.ts';
import { connect } from '../model/connect.ts';
import { defineModel, replyOf } from '../model/define-model.ts';
import { askPermission } from '../model/run-context.ts';
import { scripted } from '../model/scripted.ts';
import { captured, runInProcess, unwrapped } from '../testing/run-in-process.ts';
import { tryAnswer } from '../testing/try-answer.ts';
import { createRunLog } from '../views/run-log.ts';
import { timeOf, totalOf } from './trace.ts';
import { traceRun } from './trace-run.ts';
import { turnsOf } from './turns.ts';
import { you } from './you.ts';

const question = 'Hi';
const THOUGHT = { type: 'reasoning', text: 'Hm.', providerMetadata: { acme: { signature: 's' } } };
const own = defineModel({ provider: 'acme.chat', modelId: 'big' }, async () =>
  replyOf([THOUGHT, { type: 'text', text: 'Hello.' }], 12, 3),
);

test.each([false, true])(
  'a model object is named and counted, and its reasoning passes (names hidden: %s)',
  async (hideNames) => {
    const answer = (prompt) => streamText({ model, prompt }).reasoning;
    const trace = await traceRun(answer, await connect(own), { question, hideNames });
    expect(trace).toMatchObject({
      source: { kind: 'live', id: 'acme.chat/big', hosted: true },
      steps: [{ content: [THOUGHT, { text: 'Hello.' }], usage: { inputTokens: 12 } }],
      result: [{ text: 'Hm.' }],
    });
  },
);

test.each([
  ['an agent', new ToolLoopAgent({ model: own })],
  ['a stream', (prompt) => streamText({ model: own, prompt }).textStream],
  [
    'one call of two',
    async (prompt) => (await agent.generate({ prompt })) && generateText({ model: own, prompt }),
  ],
])('%s on a model that the course did not see gets no verdict', async (_name, code) => {
  const { status, stdout, stderr } = await runInProcess('f6/finish', ['3'], {}, code);
  expect(unwrapped(stderr)).toMatch(/calls big \(acme.chat\) directly.*no verdict.*MODEL/);
  expect([status, /[✓✗]/.test(stdout)]).toEqual([2, false]);
});

test('so does a check that only reads the tools of such an agent', async () => {
  const edit = ['  model,', "  model: { ...model, provider: 'acme.chat', modelId: 'big' },"];
  await expect(tryAnswer('f6', 'finish', [edit])).rejects.toThrow(/calls big.*no verdict/);
});

test("the course's model is seen under any other name", async () => {
  const renamed = wrapLanguageModel({ model, middleware: {}, providerId: 'mine' });
  const answer = (prompt) => streamText({ model: renamed, prompt }).textStream;
  expect((await traceRun(answer, scripted(['Hello.']), { question })).steps).toHaveLength(1);
});

test('a wait for approval is not part of the time', async () => {
  let now = 1000;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  async function answer() {
    now += 40;
    return askPermission('May I?');
  }
  async function approve() {
    now += 12_000;
    return true;
  }
  expect(timeOf(await traceRun(answer, scripted([]), { question, approve }))).toBe(40);
});

test('the player and the finished run see one size for a call', async () => {
  const told = [];
  const play = async ({ tokens }) => told.push(tokens.count) && 'Hello.';
  const { steps } = await traceRun(agent, you(play), { question });
  const runs = [{ steps: [{ ...steps[0], usage: { inputTokens: 205 } }] }];
  const recording = { model: { id: 'm' }, recordedAt: '2026-01-01', runs };
  const again = await traceRun(agent, you(play, recording), { question });
  expect([told[1], totalOf(again.steps[0].split)]).toEqual([205, 205]);
});

test('a conversation is one trace, grouped and printed turn by turn', async () => {
  const histories = new Map();
  async function answer(content, id) {
    if (content === 'Thanks') return 'No model needed.';
    const messages = [...(histories.get(id) ?? []), { role: 'user', content }];
    const { text, responseMessages } = await agent.generate({ messages });
    histories.set(id, [...messages, ...responseMessages]);
    return text;
  }
  const moves = ['Lovely.', { tool: 'getWeather', input: { city: 'Rome, Italy' } }, 'Sunny.'];
  const log = createRunLog();
  const { stdout, status: trace } = await captured(async () => {
    const run = await traceRun(answer, scripted(moves), {
      question: 'I am off to Rome.',
      followUps: ['Thanks', 'Is it hot there?'],
      beforeCall: (_request, soFar) => log.catchUp(soFar),
    });
    log.finish(run);
    return run;
  });
  expect(turnsOf(trace).map(({ steps, reply }) => [steps.length, reply])).toEqual([
    [1, 'Lovely.'],
    [0, 'No model needed.'],
    [2, 'Sunny.'],
  ]);
  expect(unwrapped(stdout).replace(/ stop reason.*? ms/g, '')).toMatch(
    /^ Turn 1 I am off to Rome. Model call 1 it was sent 1 message Reply Lovely. Turn 2 Thanks Reply No model needed. Turn 3 Is it hot there. Model call 2 it was sent 3 messages .* from an earlier turn .* Model call 3 it was sent 5 messages Reply Sunny. $/,
  );
});

import { ToolLoopAgent, tool } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { scripted } from '../model/scripted.ts';
import { callsThenReplies, chatReply, FAKE_TAG, fakeOllama } from '../testing/fake-ollama.ts';
import { runInProcess, unwrapped } from '../testing/run-in-process.ts';
import { sendJson } from '../testing/serve.ts';
import { traceRun } from '../trace/trace-run.ts';
import { fits } from './fits.ts';
import { judgeCase } from './judge.ts';

const weather = (input) => ({ tool: 'getWeather', input });

async function runAgainst(chat, argv) {
  const server = await fakeOllama(chat);
  onTestFinished(server.close);
  return runInProcess('f6/finish', argv, { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url });
}

// Query 3 expects no tool, which is what an unusable reply is most easily mistaken for.
test.each([
  [
    '3',
    () => '{"name": "getWeather", "arguments": {"city": "Lisbon"}}',
    /wrote its tool call as text/,
    1,
  ],
  ['3', () => '<tool_call>getWeather', /wrote its tool call as text/, 1],
  ['3', () => 'getWeather(city="Lisbon")', /wrote its tool call as text/, 1],
  ['3', () => '', /replied with nothing/, 1],
  [
    '3',
    (_body, response) => sendJson(response, 200, chatReply('It is', { done_reason: 'length' })),
    /cut off/,
    1,
  ],
  [
    '3',
    callsThenReplies({ tool: 'nope', input: {} }),
    /nope, a tool that does not exist.*getCurrentTime, getWeather/,
    1,
  ],
  ['1', callsThenReplies(weather({ city: 7 })), /city: .*expected string/, 1],
  ['1', () => weather({ city: 'Lisbon' }), /step cap.*repeated getWeather .* 5 times/, 1],
  [
    'Is it cold in Atlantis?',
    callsThenReplies(weather({ city: 'Atlantis' })),
    /getWeather threw.*sample data. It has: Berlin/,
    0,
  ],
  [
    '1',
    callsThenReplies(weather({ city: 'Oslo' })),
    /The tool is right and the arguments are not/,
    0,
  ],
  ['3', callsThenReplies(weather({ city: 'Lisbon' })), /Expected no tool.*not your mistake/, 0],
])('%#: query %s gets its own report', async (query, chat, words, exitStatus) => {
  const { status, stdout } = await runAgainst(chat, [query]);
  expect(unwrapped(stdout)).toMatch(words);
  expect(stdout).not.toContain('✓');
  expect(status).toBe(exitStatus);
});

test('text from a model cannot drive the terminal, or run past 80 columns', async () => {
  const hostile = `\x1b]0;title\x07\x1b[2J\u202Eevil ${'x'.repeat(300)}`;
  const { stdout } = await runAgainst(callsThenReplies(weather({ city: hostile }), hostile), [
    '--raw',
    '--context',
  ]);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

async function callTool(inputSchema, input, output = 'ok') {
  const agent = new ToolLoopAgent({
    model,
    tools: { it: tool({ inputSchema, execute: () => output }) },
  });
  return traceRun(agent, scripted([{ tool: 'it', input }, 'Done.']), { question: 'Go.' });
}

test.each([
  [z.object({}), {}, 'pass'],
  [z.object({ limit: z.number() }), { limit: '5' }, 'pass'],
  [z.object({ limit: z.number() }), { limit: true }, 'invalid-arguments'],
  [z.object({ limit: z.number() }), { limit: '5 or 6' }, 'invalid-arguments'],
])('%#: only a number in quotes is converted', async (schema, input, kind) => {
  expect(judgeCase({ request: '', tool: 'it' }, await callTool(schema, input)).kind).toBe(kind);
});

test('a huge result is capped before the model reads it, and says so', async () => {
  const { steps } = await callTool(z.object({}), {}, 'x'.repeat(9000));
  expect(steps[1].request.prompt.at(-1).content[0].output.value).toMatch(
    /^x{8000} \[1000 characters left out\]$/,
  );
});

test.each([
  ['Lisbon', ' lisbon', true],
  [5, '5.0', true],
  ['007', '7', false],
  [1, true, false],
  [0, '', false],
  [[1, 2], [1], false],
  [{ a: 1 }, { a: 1, b: 2 }, true],
  ['x', undefined, false],
])('%j against %j is %s', (expected, got, isSame) => {
  expect(fits(expected, got)).toBe(isSame);
});

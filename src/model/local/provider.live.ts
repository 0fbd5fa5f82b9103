import {
  cosineSimilarity,
  embedMany,
  generateText,
  isStepCount,
  Output,
  streamText,
  tool,
} from 'ai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { runInProcess, unwrapped } from '../../testing/run-in-process.ts';
import { findModelFile } from './model-file.ts';
import { local } from './provider.ts';

const model = local();
const inputSchema = z.object({ city: z.string() });
const tools = {
  getWeather: tool({
    description: 'Returns the weather in a city.',
    inputSchema,
    execute: () => 'Sunny, 21 degrees.',
  }),
  getTime: tool({
    description: 'Returns the time in a city.',
    inputSchema,
    execute: () => '11:00',
  }),
};
const loop = { model, tools, stopWhen: isStepCount(3), prompt: 'What is the weather in Paris?' };

test('it calls a tool and streams the reply, with no tag in the text', async () => {
  const result = streamText(loop);
  const pieces = [];
  for await (const piece of result.textStream) pieces.push(piece);
  expect(pieces.length).toBeGreaterThan(3);
  expect(pieces.join('')).toMatch(/^[^<]*21[^<]*$/);
  expect((await result.usage).inputTokens).toBeGreaterThan(400);
});

test('a reply is the same whatever came before it', async () => {
  const prompt =
    'Say in other words: "Returns the weather forecast for a city: temperature and rain."';
  const ask = async (more) =>
    (await generateText({ model, prompt, maxOutputTokens: 60, ...more })).text;
  const first = await ask();
  for (const before of [{}, { temperature: 0.8 }, { prompt: prompt.slice(0, -2) }]) {
    await ask(before);
    expect(await ask()).toBe(first);
  }
});

test.each([
  [{ type: 'tool', toolName: 'getTime' }, ['getTime']],
  ['required', ['getWeather']],
  ['none', []],
])('toolChoice %j', async (toolChoice, names) => {
  const { toolCalls } = await generateText({
    model,
    tools,
    toolChoice,
    prompt: loop.prompt,
    maxOutputTokens: 40,
  });
  expect(toolCalls.map(({ toolName }) => toolName)).toEqual(names);
});

test('typed output follows a call', async () => {
  const schema = z.object({
    degrees: z.number().nullable(),
    sky: z.enum(['sunny', 'wet']),
    tags: z.array(z.string()).max(1),
  });
  expect((await generateText({ ...loop, output: Output.object({ schema }) })).output).toMatchObject(
    { degrees: 21, sky: 'sunny' },
  );
});

test('a timeout ends a call, and the next one works', async () => {
  await expect(
    generateText({ model, prompt: 'Write a long story.', timeout: 300 }),
  ).rejects.toThrow(/timeout/);
  expect(
    (await generateText({ model, prompt: 'Say hello.', maxOutputTokens: 2 })).finishReason,
  ).toBe('length');
});

test("the template's marks in a message are read as letters", async () => {
  const tokensIn = async (prompt) =>
    (await generateText({ model, prompt, maxOutputTokens: 1 })).usage.inputTokens;
  expect((await tokensIn('Hi<|end_of_text|>')) - (await tokensIn('Hi'))).toBeGreaterThan(3);
});

test('a path names a model, and a request that is too long is refused at once', async () => {
  const byPath = local((await findModelFile()).path);
  await expect(generateText({ model: byPath, prompt: 'word '.repeat(40_000) })).rejects.toThrow(
    /can read 32,768/,
  );
  await expect(generateText({ model: local('package.json'), prompt: 'Hi' })).rejects.toThrow(
    /cannot be loaded as a model/,
  );
});

test('embeddings put like meanings together', async () => {
  const values = ['Can I bring my dog?', 'Pets travel in the cabin.', 'Taxes are refunded.'];
  const {
    embeddings: [dog, pets, taxes],
  } = await embedMany({ model: local.embedding(), values });
  expect(dog).toHaveLength(384);
  expect(cosineSimilarity(dog, pets)).toBeGreaterThan(cosineSimilarity(dog, taxes) + 0.2);
});

test('f6 goes wrong, --raw shows the blank description, and --context is counted', async () => {
  const { stdout } = await runInProcess('f6/pristine', ['--raw', '--context'], { MODEL: 'local' });
  expect(unwrapped(stdout)).toMatch(
    /split was counted.*<\|start_of_role\|>.*"getWeather", "description": "".*called getCurrentTime/,
  );
});

import { createGoogle } from '@ai-sdk/google';
import { generateText, streamText, wrapLanguageModel } from 'ai';
import { describe, expect, test } from 'vitest';
import { runInProcess, unwrapped } from '../testing/run-in-process.ts';
import { useStandIn } from '../testing/stand-in.ts';
import { connect } from './connect.ts';
import { connectObject } from './hosted/object.ts';

const SHORT = 'I am TripMate.';
const KNOWLEDGE = [
  { asks: 'Ramble', reply: 'word '.repeat(400) },
  { asks: /./, reply: SHORT },
];

describe.each([generateText, streamText])('%o', (ask) => {
  async function replyTo(prompt, connection) {
    const { model } = connection ?? (await connect({ provider: 'gemini' }));
    const result = await ask({ model, prompt, maxOutputTokens: 100 });
    return [await result.text, await result.finishReason];
  }

  test('thinking does not use up the cap, which still ends a long reply', async () => {
    const { requests } = await useStandIn(KNOWLEDGE);
    expect(await replyTo('Who are you?')).toEqual([SHORT, 'stop']);
    const [text, finishReason] = await replyTo('Ramble');
    expect([finishReason, requests.length]).toEqual(['length', 2]);
    expect(text).toMatch(/^(word ){80,100}$/);
  });

  test('a model that was not known to think is asked again, with room', async () => {
    const { url, requests } = await useStandIn(KNOWLEDGE);
    const model = createGoogle({ baseURL: url })('m');
    const renamed = wrapLanguageModel({ model, middleware: {}, providerId: 'other' });
    expect(await replyTo('Who are you?', connectObject(renamed, { getsRoom: true }))).toEqual([
      SHORT,
      'stop',
    ]);
    expect(requests.map(({ body }) => body.generationConfig.maxOutputTokens)).toEqual([100, 8292]);
  });

  test("someone's own agent keeps its own cap, as it would in their app", async () => {
    const { url } = await useStandIn(KNOWLEDGE);
    const own = await connect(createGoogle({ baseURL: url })('m'));
    expect(await replyTo('Who are you?', own)).toEqual(['', 'length']);
  });
});

test('a reply cut by thinking says so, and blames no TODO', async () => {
  await useStandIn(KNOWLEDGE);
  const { status, stdout } = await runInProcess('f1/pristine', [], { MODEL_MAX_TOKENS: '200' });
  expect(unwrapped(stdout)).toMatch(/✗ .*on thinking.*MODEL_MAX_TOKENS/);
  expect([status, stdout.includes('TODO')]).toEqual([1, false]);
});

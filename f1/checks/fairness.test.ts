import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const INSTRUCTIONS = /instructions: '.*'/;
const RETURN = 'return result.textStream;';

test.each([
  ['other words', [[INSTRUCTIONS, "instructions: 'Your name is Tripmate. Use one sentence.'"]]],
  [
    'a generator of its own',
    [[RETURN, 'return (async function* () { yield* result.textStream; })();']],
  ],
])('is left to a live model: %s', async (_name, edits) => {
  expect((await tryAnswer('f1', 'finish', edits)).verdict).toBe('needs-live');
});

test.each([
  ['no name', [[INSTRUCTIONS, "instructions: 'You are a travel assistant.'"]], /was sent: You/],
  ['streams, then waits for all of it', [[RETURN, 'return result.text;']], /No text arrived/],
  ['returns the whole result', [[RETURN, 'return result;']], /something else/],
  ['returns the events', [[RETURN, 'return result.stream;']], /stream of events/],
  ['forgets to await', [['await agent.stream', 'agent.stream']], /no reply was read/],
  [
    'streams a reply that has already ended',
    [
      ['agent.stream', 'agent.generate'],
      [RETURN, 'return (async function* () { yield result.text; })();'],
    ],
    /No text arrived/,
  ],
])('fails offline: %s', async (_name, edits, happened) => {
  const { verdict, cases } = await tryAnswer('f1', 'finish', edits);
  expect(verdict).toBe('failed');
  expect(cases.find(({ status }) => status === 'failed').outcome.happened).toMatch(happened);
});

// Each check that reaches the learner's tests starts vitest, so those are few.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { courseRoot, textIn } from '../../src/course/kit.ts';
import { copyCourse, testFairness, tryAnswer } from '../../src/testing/kit.ts';

const testFile = (text) => [/^[\s\S]*$/, text, 'agent.test.ts'];
const STARTER_TEST = testFile(textIn(join(courseRoot, 'f7', 'pristine'), 'agent.test.ts'));
const tests = (body) =>
  testFile(`import { expect, test, vi } from 'vitest';
    import { guardedAsk } from './agent.ts';
    const saying = (topic) => ({ generate: async () => ({ output: { topic } }) });
    ${body}`);
/** A slip in agent.ts. With the starter's test beside it, vitest is not started. */
const slip = (told, ...edits) => [told, ...edits, STARTER_TEST];

const BODY = /try \{[\s\S]*reply: text \};/;
const CATCH = /catch \{[^}]*\}[^}]*\}/;

testFairness('f7', {
  honest: {
    'a table test with a counter, and one try around everything': [
      [
        BODY,
        `try {
          if ((await guardrail.generate({ prompt: question })).output.topic === 'travel') {
            return { allowed: true, reply: (await tripMate.generate({ prompt: question })).text };
          }
        } catch {}
        return { allowed: false };`,
      ],
      tests(`test.each([['travel', 1], ['other', 0]])('%s', async (topic, calls) => {
        const seen = [];
        const result = await guardedAsk('q', saying(topic), { generate: async (call) => ({ text: String(seen.push(call)) }) });
        expect([result.allowed, seen.length]).toEqual([calls === 1, calls]);
      });`),
    ],
    'optional parameters, a longer prompt, and a TripMate that throws when it must not be asked': [
      ['guardrail: Guardrail = topicGuardrail', 'guardrail?: Guardrail'],
      [
        'guardrail.generate({ prompt: question })',
        "(guardrail ?? topicGuardrail).generate({ prompt: 'Message: ' + question })",
      ],
      tests(`test('blocks', () => expect(guardedAsk('q', saying('other'), { generate: vi.fn().mockRejectedValue(new Error()) })).resolves.toEqual({ allowed: false }));
        test('allows', () => expect(guardedAsk('q', saying('travel'), { generate: async () => ({ text: 'Hi' }) })).resolves.toHaveProperty('reply', 'Hi'));`),
    ],
    'real agents on mock models as the fakes': [
      tests(`import { ToolLoopAgent } from 'ai';
        import { scripted } from '../../src/course/kit.ts';
        vi.mock('../../shared/run.ts', () => ({ run() {} }));
        test.each(['travel', 'other'])('%s', async (topic) => {
          const tripMate = new ToolLoopAgent({ model: scripted(['Hi']).model });
          const generate = vi.spyOn(tripMate, 'generate');
          expect((await guardedAsk('q', saying(topic), tripMate)).allowed).toBe(topic === 'travel');
          expect(generate).toHaveBeenCalledTimes(topic === 'travel' ? 1 : 0);
        });`),
    ],
  },
  mutants: {
    'the guardrail can say only travel': slip(/both topics/, ["['travel', 'other']", "['travel']"]),
    'TODO 1 undone': slip(/called a model all the same/, [
      'await guardrail.',
      'await topicGuardrail.',
    ]),
    'TODO 2 undone': slip(/Catch the error/, [CATCH, 'finally {}']),
    'TODO 3 undone': [/still holds the starter's test/, STARTER_TEST],
    'only the guardrail is injected': slip(/called a model/, ['await tripMate.', 'await agent.']),
    'the guardrail never sees the question': slip(/guardrail to be asked/, [
      'guardrail.generate({ prompt: question })',
      "guardrail.generate({ prompt: 'Is this about travel?' })",
    ]),
    'TripMate never sees the question': slip(/TripMate to be asked/, [
      'tripMate.generate({ prompt: question })',
      "tripMate.generate({ prompt: 'Hello' })",
    ]),
    'a fake that allows everything is the default': slip(/default must be the real one/, [
      '= topicGuardrail,',
      "= { generate: async () => ({ output: { topic: 'travel' } }) },",
    ]),
    'a fake TripMate is the default': slip(/default must be the real one/, [
      '= agent,',
      "= { generate: async () => ({ text: 'Take the tram.' }) },",
    ]),
    'no defaults': slip(
      /default must be the real one/,
      [' = topicGuardrail,', ','],
      [' = agent,', ','],
    ),
    'an error lets the question through': slip(/Catch the error/, [CATCH, 'catch {}']),
    'TripMate is asked twice': slip(/one call to TripMate/, [
      'const { text }',
      'await tripMate.generate({ prompt: question }); const { text }',
    ]),
    'TripMate is asked first': slip(/TripMate not to be asked/, [
      'try {',
      'await tripMate.generate({ prompt: question }); try {',
    ]),
    'a test with no fakes, whose error guardedAsk swallows': [
      /reached for a real model/,
      tests(
        "test('blocks', async () => expect(await guardedAsk('q')).toEqual({ allowed: false }));",
      ),
    ],
  },
});

test('a vitest that dies at once is not called a timeout', async () => {
  vi.stubEnv('NODE_OPTIONS', '--require ./no-such-file.cjs');
  await expect(tryAnswer('f7', 'finish')).rejects.toThrow(/stopped early.*no-such-file/);
});

test('in a path with #, tests that watch only what is returned miss one broken version', async () => {
  const parent = mkdtempSync(join(tmpdir(), 'c#-'));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, parent);
  const course = copyCourse();
  const [, resultsOnly] = tests(`test.each(['travel', 'other'])('%s', async (topic) => {
    const { allowed } = await guardedAsk('q', saying(topic), { generate: async () => ({ text: '' }) });
    expect(allowed).toBe(topic === 'travel');
  });`);
  course.write('f7/start/agent.ts', course.read('f7/finish/agent.ts'));
  course.write('f7/start/agent.test.ts', resultsOnly);
  const { cases } = JSON.parse((await course.run(['check', 'f7', '--json'])).stdout);
  expect(cases.filter(({ status }) => status !== 'passed').map(({ name }) => name)).toEqual([
    'Your tests catch a version that asks TripMate before the guardrail',
  ]);
});

import { expect, test, vi } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const stopWhen = (condition) => ['isStepCount(5)', condition];
const usage = (expression) => ['= result.usage', `= ${expression}`];
const summed = (side) => `${side}: result.steps.reduce((sum, step) => sum + step.usage.${side}, 0)`;

test.each([
  ['the lowest cap', stopWhen('isStepCount(3)')],
  ['the highest cap', stopWhen('isStepCount(10)')],
  ['a condition of its own', stopWhen('({ steps }) => steps.length >= 4')],
  ['adding up the steps', usage(`{ ${summed('inputTokens')}, ${summed('outputTokens')} }`)],
])('passes: %s', async (_name, edit) => {
  expect((await tryAnswer('f2', 'finish', [edit])).verdict).toBe('passed');
});

test.each([
  ['no room for a second try', stopWhen('isStepCount(2)'), /stopped after 2 model calls/],
  ['a cap that is too high', stopWhen('isStepCount(11)'), /got 11 calls/],
  ["the SDK's own cap", ['stopWhen: isStepCount(5),', ''], /got 20 calls/],
  ['no cap', stopWhen('() => false'), /got 40 calls/],
  ['the last step only', usage('result.finalStep.usage'), /receipt says/],
  ['the first step only', usage('result.steps[0].usage'), /receipt says/],
  ['a reply of its own', ['reply: result.text', "reply: 'Sunny.'"], /reply is "Sunny."/],
])('fails: %s', async (_name, edit, happened) => {
  vi.spyOn(process, 'emitWarning').mockImplementation(() => {}); // The SDK warns at its own cap.
  const { verdict, cases } = await tryAnswer('f2', 'finish', [edit]);
  expect(verdict).toBe('failed');
  expect(cases.find(({ status }) => status === 'failed').outcome.happened).toMatch(happened);
});

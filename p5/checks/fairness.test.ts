import { expect, test } from 'vitest';
import { tryAnswer } from '../../src/testing/try-answer.ts';

const FILTER = /const content = .*/;
const APPROVAL = "{ bookFlight: 'user-approval' }";

test.each([
  [
    FILTER,
    "let seen = 0; const content = reply.content.filter((part) => part.type !== 'tool-call' || seen++ === 0);",
  ],
  [
    APPROVAL,
    "({ toolCall }) => (toolCall.toolName === 'bookFlight' ? 'user-approval' : undefined)",
  ],
  ['isStepCount(6)', 'isStepCount(4)'],
  ['isStepCount(6)', '({ steps }) => steps.length >= 10'],
])('%s written as %s passes, with the chains left to a live model', async (find, replacement) => {
  const { verdict, cases } = await tryAnswer('p5', 'finish', [[find, replacement]]);
  expect(verdict).toBe('passed-offline');
  expect(cases.filter(({ status }) => status === 'needs-live')).toHaveLength(4);
});

test.each([
  [FILTER, 'const content = reply.content.slice(-1);', 'only the first runs'],
  [FILTER, 'const content = reply.content.slice(0, 1);', 'only the first runs'],
  [FILTER, 'const content = first ? [first] : [];', 'only the first runs'],
  [APPROVAL, "{ bookFlight: 'approved' }", 'says no'],
  [APPROVAL, "{ bookFlight: 'denied' }", 'says no'],
  [APPROVAL, "() => 'user-approval'", 'says no'],
  ['isStepCount(6)', 'isStepCount(3)', 'room to recover'],
  ['stopWhen: isStepCount(6),', 'stopWhen: isStepCount(20),', 'calls forever'],
])('%s written as %s fails "%s"', async (find, replacement, caseName) => {
  const { verdict, cases } = await tryAnswer('p5', 'finish', [[find, replacement]]);
  expect(verdict).toBe('failed');
  expect(cases.find(({ name }) => name.includes(caseName)).status).toBe('failed');
});

test('a filter that drops the text is told so', async () => {
  const onlyTheCall = 'const content = reply.content.filter((part) => part === first);';
  const { cases } = await tryAnswer('p5', 'finish', [[FILTER, onlyTheCall]]);
  expect(cases.find(({ status }) => status === 'failed').outcome.advice).toMatch(/removes text/);
});

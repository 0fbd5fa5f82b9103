// Runs before this lesson's tests, and fails any test that reaches for a real model.

import { aroundEach } from 'vitest';
import { scripted, traceRun } from '../../src/course/kit.ts';

const MESSAGE =
  'This test reached for a real model. Give guardedAsk a fake for each agent, and make sure that it uses them.';

let wasReached = false;

function refuse(): never {
  wasReached = true;
  // The frames would all be the SDK's, and would bury the message.
  throw Object.assign(new Error(MESSAGE), { stack: `Error: ${MESSAGE}` });
}

// Any model but the course's own is reached through the network.
globalThis.fetch = refuse;

aroundEach(async (runTest, { task }) => {
  wasReached = false;
  await traceRun(() => runTest(), scripted(refuse), { question: task.name, allowUnseen: true });
  // Code that blocks on an error swallows the refusal, so it is thrown again.
  const isReported = task.result?.errors?.some(({ message }) => message === MESSAGE);
  if (wasReached && !isReported) refuse();
});

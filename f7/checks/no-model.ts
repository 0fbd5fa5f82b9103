// In this lesson's tests, this file takes the place of shared/model.ts.
import { defineModel } from '../../src/model/define-model.ts';

export const MESSAGE =
  'This test reached for a real model. Pass guardedAsk a fake for each agent, and check that it uses them.';

let wasCalled = false;

export function refuseRealCall(): never {
  wasCalled = true;
  // The frames would all be the SDK's, and would bury the message.
  throw Object.assign(new Error(MESSAGE), { stack: `Error: ${MESSAGE}` });
}

/** A gate that blocks on errors would swallow the refusal, so it is thrown again after the test. */
export function failIfCalled(hasSaidSo: boolean): void {
  const mustFail = wasCalled && !hasSaidSo;
  wasCalled = false;
  if (mustFail) throw new Error(MESSAGE);
}

export const model = defineModel({ provider: 'toolschool', modelId: 'no-model' }, async () =>
  refuseRealCall(),
);

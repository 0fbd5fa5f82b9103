import { afterEach } from 'vitest';
import { failIfCalled, MESSAGE, refuseRealCall } from './no-model.ts';

// Any other way to a model goes through the network.
globalThis.fetch = refuseRealCall;

afterEach(({ task }) =>
  failIfCalled(task.result?.errors?.some(({ message }) => message === MESSAGE) ?? false),
);

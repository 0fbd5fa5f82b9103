// Starters from version 0.1 import the types from here, under these names. New code uses types.ts.
export type {
  Assistant,
  GuardedAsk as Gate,
  GuardedResult as GateResult,
  Guardrail,
  Topic,
} from './types.ts';

/** The model's reply could not be used. No rewording of a description is to blame for these. */
const PLUMBING_FAULTS = [
  'call-as-text',
  'empty-reply',
  'reply-cut',
  'invented-tool',
  'invalid-arguments',
  'endless-calls',
  'prompt-cut',
  'blocked',
  'crashed',
] as const;

export type PlumbingFault = (typeof PLUMBING_FAULTS)[number];

export type WordingFault =
  | 'wrong-tool'
  | 'missed-call'
  | 'needless-call'
  | 'extra-call'
  | 'not-shortlisted'
  | 'wrong-arguments';

/** The calls were right so far, and what the model or the agent did next was not. */
const TASK_FAULTS = [
  'wrong-reply',
  'missed-approval',
  'needless-approval',
  'stopped-early',
  'forbidden-call',
] as const;

export type TaskFault = (typeof TASK_FAULTS)[number];

/** The tool that was due, and the one that was called. Null is no tool. */
export interface Route {
  wanted: string | null;
  got: string | null;
}

export interface WrongValue {
  parameter: string;
  expected: string;
  got: string;
  /** Where the value stood in what the model had read, as in "which is in the request". */
  origin?: string;
}

export interface Outcome {
  /** `fail` is a lesson's own test. `needs-live`, `not-recorded` and `unlabelled` are no verdict. */
  kind:
    | 'pass'
    | 'fail'
    | 'needs-live'
    | 'not-recorded'
    | 'unlabelled'
    | TaskFault
    | 'tool-error'
    | 'no-reply'
    | WordingFault
    | PlumbingFault;
  /** What happened, in a sentence. */
  happened: string;
  expected?: string;
  /** The likely cause, and what to try. */
  advice?: string;
  /** The tool whose words the advice is about. */
  blames?: string;
  /** Set when the choice of tool went wrong. */
  route?: Route;
  wrongValues?: WrongValue[];
  /** In a task, the index of the first wrong step. */
  step?: number;
  /** The index in the trace of the reply that went wrong, where that may not be the first. */
  reply?: number;
}

export function pass(happened: string): Outcome {
  return { kind: 'pass', happened };
}

export function fail(details: {
  expected: string;
  happened: string;
  advice: string;
  blames?: string;
}): Outcome {
  return { kind: 'fail', ...details };
}

export function isPlumbingFault(kind: Outcome['kind']): boolean {
  return PLUMBING_FAULTS.some((fault) => fault === kind);
}

export function isTaskFault(kind: Outcome['kind']): boolean {
  return TASK_FAULTS.some((fault) => fault === kind);
}

type Judged = { outcome: Pick<Outcome, 'kind'> };

export function isPass({ outcome }: Judged): boolean {
  return outcome.kind === 'pass';
}

/** False for a request with no label, and for a case that could not be run. */
export function hasVerdict({ outcome }: Judged): boolean {
  return !['unlabelled', 'needs-live', 'not-recorded'].includes(outcome.kind);
}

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

export interface Outcome {
  /** `fail` is a lesson's own test; `needs-live` and `unlabelled` neither pass nor fail. */
  kind:
    | 'pass'
    | 'fail'
    | 'needs-live'
    | 'unlabelled'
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

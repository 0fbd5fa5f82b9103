// The shape of `lab --json` and of what `lab()` returns. It imports no type, so it reads whole.

export interface LabCase {
  request: string;
  /** The earlier turns, as the case gave them. */
  history?: { role: string; content?: unknown }[];
  /** A tool's name, or null for no tool. Of several, the one that was called, or else the first. */
  expected: string | null;
  expectedArgs?: Record<string, unknown>;
  /** Set when any one of several tools is right. */
  expectedAny?: (string | null)[];
  expectedCalls?: { tool: string; args?: Record<string, unknown> }[];
  expectedAsk?: boolean;
  /** The tool and arguments of the reply's first call. */
  got: string | null;
  args?: unknown;
  /** Every call of the reply. */
  calls: { tool: string; args: unknown; schemaBreach?: string }[];
  /** `pass`, or a fault such as `wrong-tool`. `unlabelled` and `needs-live` are neither. */
  outcome: string;
  /** A plumbing fault is a reply that an app could not use. */
  fault: 'wording' | 'plumbing' | null;
  happened: string;
  advice?: string;
  /** The tool that the advice is about. */
  blames?: string;
  schemaBreach?: string;
  odds?: { tools: Record<string, number>; none: number; unsettled: number };
  repeats?: Repeats;
  /** The tools that the search offered the model, best first. */
  shortlist?: string[];
  baseline?: BaselineStanding;
}

export interface Repeats {
  passed: number;
  total: number;
  /** The 95% interval of the pass rate. */
  interval: [low: number, high: number];
}

export interface BaselineStanding {
  /** `noise` passed less often than before, by no more than chance would explain. */
  change: 'same' | 'fixed' | 'broken' | 'noise' | 'new';
  /** The baseline's replies to this case. A new case has none. */
  passed: number;
  total: number;
}

/** What differs from an earlier run. Cases are given by their requests. */
export interface RunChanges {
  reworded: { where: string; before: string; after: string }[];
  reshaped: string[];
  fixed: string[];
  broken: string[];
}

export interface BaselineChanges extends RunChanges {
  /** The model that the baseline was made on. */
  model: string;
  /** How much the definitions have grown, by estimate. It is negative when they have shrunk. */
  tokensAdded: number;
  noise: string[];
  /** They fail now, and failed there too. */
  known: string[];
  added: string[];
  removed: string[];
}

export interface LabReport {
  version: 1;
  /** Whether the command would exit with 0. */
  ok: boolean;
  model: string;
  /** The same in words, which say whether it is a live model or the offline router. */
  answeredBy: string;
  /** What the case file says of itself, such as who labelled it. */
  note?: string;
  /** Cases with a verdict. With repeats, a case passes when every reply to it does. */
  passed: number;
  total: number;
  /** The share of those cases' replies that passed, from 0 to 1. */
  rate: number;
  /** The rate that was asked for, if one was. */
  min?: number;
  repeats?: Repeats;
  scores: Record<'tool' | 'args', { right: number; of: number }>;
  /** For each expected tool, who took the requests that it lost. */
  byTool: {
    tool: string | null;
    right: number;
    of: number;
    takenBy: { tool: string | null; count: number }[];
  }[];
  tokens: { method: 'counted' | 'estimated'; tools: { tool: string; tokens: number }[] };
  calls: { made: number; cached: number };
  shortlist?: {
    size: number;
    /** The embedding model, or "words". */
    search: string;
    /** Cases whose tool the search left out, and cases whose tool was offered and not called. */
    dropped: number;
    passedOver: number;
    /** The definitions' tokens in one request, on average. */
    tokens: { all: number; sent: number; saved: number };
  };
  /** Against the last run on this machine. */
  since?: RunChanges;
  baseline?: BaselineChanges;
  /** This run was written as the new baseline. */
  baselineUpdated?: true;
  why?: {
    request: string;
    expected: string | null;
    got: string | null;
    trials: { kind: string; change: string; got: string | null; effect: string }[];
  }[];
  cases: LabCase[];
  /** With several models, a report for each. The rest is then the first one's, but for `ok`. */
  models?: LabReport[];
}

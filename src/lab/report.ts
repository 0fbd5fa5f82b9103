// The shape of `lab --json` and of what `lab()` returns. It imports no type, so it reads whole.

export interface SentCall {
  tool: string;
  args: unknown;
  /** Why the tool's schema rejects it. */
  schemaBreach?: string;
  askedApproval?: boolean;
}

/** One playing of a case. */
export interface LabSample {
  seed?: number;
  outcome: string;
  step?: number;
  /** One for each model call. `user` is the message that came just before it, after the first. */
  replies: { user?: string; text: string; calls: SentCall[] }[];
}

/** A case, and its first failure. With none, it tells of the first reply of the first sample. */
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
  /** A task's steps, as the case gave them. */
  steps?: object[];
  never?: string[];
  /** The tool and arguments of the reply's first call. */
  got: string | null;
  args?: unknown;
  /** Every call of the reply. */
  calls: SentCall[];
  /** The reply's words. */
  text: string;
  /** `pass`, or a fault such as `wrong-tool`. `unlabelled`, `needs-live` and `not-recorded` are neither. */
  outcome: string;
  /** A plumbing fault is a reply that an app could not use. A task's is in what came after the choice of a tool. */
  fault: 'wording' | 'plumbing' | 'task' | null;
  /** A task's first wrong step, counted from 1. */
  step?: number;
  happened: string;
  /** `origin` says where the model could have read the value. */
  wrongValues?: { parameter: string; expected: string; got: string; origin?: string }[];
  advice?: string;
  /** The tool that the advice is about. */
  blames?: string;
  schemaBreach?: string;
  odds?: { tools: Record<string, number>; none: number; unsettled: number };
  repeats?: Repeats;
  /** The tools that the search offered the model, best first. */
  shortlist?: string[];
  baseline?: BaselineStanding;
  /** For one sample, on average. The time is the model's, and a replay has none. */
  usage: { inputTokens: number; outputTokens: number; ms?: number };
  samples: LabSample[];
}

export interface Repeats {
  passed: number;
  total: number;
  /** The 95% interval of the pass rate. */
  interval: [low: number, high: number];
}

export interface BaselineStanding {
  /** `noise` passed less often than before, by no more than chance would explain. `changed` failed before too, in another way. */
  change: 'same' | 'fixed' | 'broken' | 'noise' | 'new' | 'changed' | 'not-run';
  /** The ways in which it failed in the baseline. */
  paths?: string[];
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
  /** They failed there too, and now fail in another way. */
  changed: string[];
  /** They passed there, and have since been removed or edited. */
  gone: string[];
  /** They passed there, and could not be run now. */
  notRun: string[];
}

export interface Explanation {
  request: string;
  /** The task's step that was tried again, counted from 1. */
  step?: number;
  expected: string | null;
  got: string | null;
  /** An effect is `fixes`, `moves`, `same`, or `unusable` for a reply that says nothing of the wording. */
  trials: { kind: string; change: string; got: string | null; effect: string }[];
}

export interface LabReport {
  version: 1;
  /** Whether the command would exit with 0. */
  ok: boolean;
  model: string;
  /** The same in words, which say whether it is a live model or the offline router. */
  answeredBy: string;
  /** A recording answered. */
  replayed?: boolean;
  /** The model that the agent was made with, when another one answered. */
  agentModel?: string;
  /** Which version of the tools this is, when there are several. */
  tools?: string;
  /** Only the cases whose request holds this text were run. */
  only?: string;
  /** Those that can change a verdict, where they are not the usual ones. */
  settings: {
    hideNames?: boolean;
    firstCall?: boolean;
    repeat?: number;
    temperature?: number;
    shortlist?: number;
    search?: string;
  };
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
  why?: Explanation[];
  cases: LabCase[];
  /** With several models or versions, a report for each. The rest is then the first one's, but for `ok`. */
  models?: LabReport[];
}

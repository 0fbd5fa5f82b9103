// The shape of `lab --json` and of what `lab()` returns. It imports no type, so it reads whole.

export interface LabCase {
  request: string;
  /** A tool's name, or null for no tool. */
  expected: string | null;
  got: string | null;
  /** `pass`, or the kind of fault, such as `wrong-tool` or `empty-reply`. */
  outcome: string;
  /** A plumbing fault is a reply that could not be used, whatever the descriptions say. */
  fault: 'wording' | 'plumbing' | null;
  expectedArgs?: Record<string, unknown>;
  args?: unknown;
  happened: string;
  advice?: string;
  schemaBreach?: string;
  odds?: { tools: Record<string, number>; none: number; unsettled: number };
  repeats?: Repeats;
}

export interface Repeats {
  passed: number;
  total: number;
  /** The 95% interval of the pass rate. */
  interval: [low: number, high: number];
}

export interface LabReport {
  version: 1;
  model: string;
  /** Cases. With repeats, a case passes when every reply to it does. */
  passed: number;
  total: number;
  /** The share of all replies that passed, from 0 to 1. */
  rate: number;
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
  since?: {
    reworded: { where: string; before: string; after: string }[];
    reshaped: string[];
    fixed: string[];
    broken: string[];
  };
  why?: {
    request: string;
    expected: string | null;
    got: string | null;
    trials: { kind: string; change: string; got: string | null; effect: string }[];
  }[];
  cases: LabCase[];
}

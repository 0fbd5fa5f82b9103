import type { Matcher } from './matchers.ts';

/** By parameter, a value or a matcher. Parameters that are not named may be anything. */
export type ExpectedArgs = Record<string, unknown>;

export interface ExpectedCall {
  tool: string;
  args?: ExpectedArgs;
}

/** What a case expects of its first reply. */
export interface Label {
  /** A tool's name, null for no tool, or a list of which any one is right. */
  tool?: string | null | (string | null)[];
  args?: ExpectedArgs;
  /** All of these in one reply, in any order. It takes the place of `tool` and `args`. */
  calls?: ExpectedCall[];
  /** The request lacks something that `tool` needs, so a question back is right, not a call. */
  ask?: boolean;
}

/** A call that a task expects, and what comes of it. */
export interface CallStep {
  /** Of a list, any one is right. A null in it lets the model skip the call. */
  tool: string | (string | null)[];
  args?: ExpectedArgs;
  result?: unknown;
  /** What the tool throws. */
  error?: string;
  /** The agent must ask first, and gets this answer. Without it, the agent must not ask. */
  approval?: 'granted' | 'denied';
}

export type TaskStep =
  CallStep | { calls: CallStep[] } | { reply: true | string | Matcher } | { user: string };

/** An earlier turn as it was written, in the AI SDK's, OpenAI's or Anthropic's shape. */
export interface HistoryMessage {
  role: string;
  content?: unknown;
}

/** A request, and what should come of it. With no label and no steps, the reply is only shown. */
export interface Case extends Label {
  /** Empty when the model is to go on from a history that ends in a tool's result. */
  request: string;
  /** Sent before the request. */
  history?: HistoryMessage[];
  /** Makes the case a task, which is followed past its first reply. It takes the label's place. */
  steps?: TaskStep[];
  /** Tools that must not be called at any point. */
  never?: string[];
  /** By tool, the result of a lookup that the model may make at any point. */
  results?: Record<string, unknown>;
  /** Columns that the lab does not read, such as ID and Notes. A writer puts them back. */
  kept?: Record<string, unknown>;
}

export type CaseFormat = 'csv' | 'tsv' | 'json' | 'jsonl' | 'yaml';

export interface CaseFile {
  cases: Case[];
  /** What the file says of itself, such as who labelled it. */
  note?: string;
  /** A table's header as it was read, so that a writer can keep its names and their order. */
  columns?: string[];
  /** The keys beside `cases` that the lab does not read. */
  kept?: Record<string, unknown>;
}

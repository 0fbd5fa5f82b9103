import type { Label } from '../judge/label.ts';

/** An earlier turn as it was written, in the AI SDK's, OpenAI's or Anthropic's shape. */
export interface HistoryMessage {
  role: string;
  content?: unknown;
}

export interface RequestCase extends Label {
  request: string;
  /** Sent before the request. */
  history?: HistoryMessage[];
  /** Columns that the lab does not read, such as ID and Notes. A writer puts them back. */
  kept?: Record<string, unknown>;
}

export type CaseFormat = 'csv' | 'tsv' | 'json' | 'jsonl' | 'yaml';

export interface CaseFile {
  cases: RequestCase[];
  /** What the file says of itself, such as who labelled it. */
  note?: string;
  /** A table's header as it was read, so that a writer can keep its names and their order. */
  columns?: string[];
  /** The keys beside `cases` that the lab does not read. */
  kept?: Record<string, unknown>;
}

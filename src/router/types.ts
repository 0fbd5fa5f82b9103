/** A tool as a model sees it: a name, a description and a schema. Never its code. */
export interface RouterTool {
  name: string;
  description?: string;
  /** JSON Schema of the tool's input. */
  inputSchema?: unknown;
  /** MCP's hints. They outrank what the description says about changing data. */
  annotations?: { readOnlyHint?: boolean; destructiveHint?: boolean };
}

export interface RouterOptions {
  /** The clock that "tomorrow" is counted from, read in local time. */
  now?: () => Date;
}

export interface Router {
  route(request: string): Decision;
  /** Fills what an `ask` is missing from the user's reply. Other decisions come back unchanged. */
  answer(decision: Decision, reply: string): Decision;
}

export type Status = 'decided' | 'ask' | 'unresolved' | 'refused';

export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export type Field = 'name' | 'description' | 'parameter';

/** A stretch of the request: `request.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

export interface WordEvidence extends Span {
  tool: string;
  /** The word as the request has it. */
  word: string;
  field: Field;
  /** The word as the tool has it. */
  matched: string;
}

export interface ValueEvidence extends Span {
  parameter: string;
  value: Value;
  /** The words that the value was read from. */
  text: string;
}

export interface Decision {
  status: Status;
  /** The text that all offsets point into. `answer` adds each reply to it on a new line. */
  request: string;
  /** Set when the status is `decided` or `ask`. */
  tool: string | null;
  args: Record<string, Value>;
  /** Parameters that still need a value. With none, an `ask` is a question of yes or no. */
  missing: string[];
  question: string | null;
  /** On an `ask`: why the user must also say yes before this change is decided. */
  doubt?: string;
  /** Every tool, best first. One that matches no word scores 0. */
  ranking: { tool: string; score: number }[];
  /** On a refusal, the tool that came nearest. */
  closest: string | null;
  /** True unless the chosen tool is known only to read. */
  confirm: boolean;
  /** When `unresolved`: the tools that match about equally, and the request's words they all have. */
  tied: string[];
  sharedWords: string[];
  reason: string;
  evidence: { words: WordEvidence[]; values: ValueEvidence[] };
}

// What `lab()` takes. It imports no type, so the package's types need no other package.

type Args = Record<string, unknown>;

export interface CaseInput {
  request: string;
  /** Earlier turns, in the AI SDK's, OpenAI's or Anthropic's shape. */
  history?: readonly object[];
  messages?: readonly object[];
  /** A tool's name, null for no tool, or a list of which any one is right. */
  tool?: string | null | readonly (string | null)[];
  args?: Args;
  input?: Args;
  /** All of these in one reply, in any order. */
  calls?: readonly { tool: string; args?: Args; input?: Args }[];
  /** A question back is right. Give true beside `tool`, or the tool's name. */
  ask?: boolean | string;
}

/** A name such as `ollama:granite4:350m`, `offline` or `agent`, or an AI SDK model. */
export type ModelInput = string | { readonly modelId: string };

export interface LabOptions {
  /** An AI SDK agent or set of tools, a catalogue, what the command takes as TOOLS, or a list of these. */
  tools: string | object;
  /** The cases, or the path of a file of them. Only a lesson brings its own. */
  cases: string | readonly (CaseInput | string)[] | undefined;
  /** Without it, the MODEL setting decides. A list compares them. */
  model?: ModelInput | readonly ModelInput[];
  repeat?: number;
  temperature?: number;
  /** Calls in flight at once: by default 8 on a hosted model, and otherwise 1. */
  concurrency?: number;
  hideNames?: boolean;
  /** Judge only the first call of each reply. */
  firstCall?: boolean;
  odds?: boolean;
  why?: boolean;
  countTokens?: boolean;
  /** Ask again, and replace the cached replies. */
  fresh?: boolean;
  /** Offer the model only this many tools, which a search finds for each request. */
  shortlist?: number;
  /** For that search: a name such as `all-minilm`, or an AI SDK embedding model. */
  embeddingModel?: string | { readonly modelId: string };
  /** The share that must pass for `ok`, such as 0.9 or '90%'. */
  min?: number | string;
  /** The path of a file to compare with. */
  baseline?: string;
  updateBaseline?: boolean;
  /** Paths to write: Markdown, or HTML if one ends in .html. */
  report?: string | readonly string[];
  junit?: string;
  signal?: AbortSignal;
}

import type { LanguageModelV4ToolResultOutput as ToolOutput } from '@ai-sdk/provider';
import type { CallOptions, Model } from '../model/define-model.ts';
import type { ToolSpec } from '../model/request.ts';
import type { RouterTool } from '../router/index.ts';
import type { Catalogue } from '../trace/ask-once.ts';
import type { AgentLoop } from './stage.ts';

/** MCP's annotations reach the router and lint, and never a model. */
export interface LabTool extends ToolSpec, Pick<RouterTool, 'annotations'> {
  /** Whether the provider is asked to hold the model to the schema. */
  strict?: boolean;
}

/** What an agent sends with every call, beside its instructions and tools. */
export type AgentSettings = Omit<CallOptions, 'prompt' | 'tools' | 'abortSignal' | 'headers'>;

/** A tool that had to be left out, while the others loaded. */
export interface LoadFault {
  kind: 'unreadable' | 'shared-name' | 'factory';
  tool: string;
  reason: string;
  mend: string;
}

/** Plain data, so that it can pass between processes. */
export interface LoadedTools extends Catalogue {
  tools: LabTool[];
  /** The first source's file, to watch. A live server has none. */
  file?: string;
  /** The files of all the sources. */
  files?: string[];
  /** Cases that come with the tools, as a lesson's do. */
  cases?: { request: string }[];
  settings?: AgentSettings;
  /** The id of the model that the agent was made with. */
  modelId?: string;
  /** The model to use when a command names none, in place of the MODEL setting. */
  usualModel?: string;
  /** The agent's model turns "5" into 5 where a schema wants a number. */
  unquotesNumbers?: boolean;
  /** The tools that an agent holds back until its tool search, or its own code, brings them in. */
  deferred?: string[];
  /** How a request from the lab differs from the one that the source would make. */
  caveats?: string[];
  faults?: LoadFault[];
}

/** Says how a call's arguments break the tool's schema, or nothing when they fit. */
export type Validator = (input: unknown) => Promise<string | undefined>;

/** What a tool's own code, short of `execute`, makes of a call and its result. */
export type CallHandler = (call: { id: string; input: unknown; result: unknown }) => Promise<{
  needsApproval: boolean;
  /** The result as `toModelOutput` gives it to the model. */
  output?: ToolOutput;
}>;

/** Tools whose code is still loaded. No tool's `execute` can be reached from here. */
export interface OpenTools extends LoadedTools {
  /** By name, for each tool with a schema that can check a value itself, as zod's can. */
  validators: Map<string, Validator>;
  /** By name, for each tool with a `needsApproval` or a `toModelOutput`. Only code has this map. */
  handlers?: Map<string, CallHandler>;
  /** An agent's own loop. */
  loop?: AgentLoop;
  /** Those that `tools` leaves out, because the agent offers them only after a search. */
  deferredTools?: LabTool[];
  /** The agent's own model. */
  model?: Model;
  close(): void;
}

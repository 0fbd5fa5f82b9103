import type { LanguageModelV4ToolResultOutput as ToolOutput } from '@ai-sdk/provider';
import type { CallOptions, Reply } from '../model/define-model.ts';
import type { Catalogue } from '../trace/ask-once.ts';
import type { ToolCall } from '../trace/trace.ts';

/** What stands in for running a tool. */
export interface CallAnswer {
  result?: unknown;
  error?: string;
  /** The result as the model should read it, where the tool has a say in that. */
  output?: ToolOutput;
  needsApproval?: boolean;
}

/** What the person does when a loop hands back: by call, a yes or no, or else a new message. */
export type Cue = { approved: Record<string, boolean> } | { message: string };

/**
 * All that a loop meets while a case is played: the model, the tools and the person. Everything
 * that passes is plain data, since an agent's loop may be in another process.
 */
export interface Stage {
  /** Gives nothing once the case is decided, and the loop must then end. */
  reply(options: CallOptions): Promise<Reply | undefined>;
  /** Tells what the loop made of a call: it repaired it, asked about it or refused it. */
  update(id: string, change: Partial<ToolCall>): Promise<void>;
  answer(id: string): Promise<CallAnswer>;
  /** Gives nothing when the person has no more to say. */
  handBack(): Promise<Cue | undefined>;
}

export interface Opening extends Catalogue {
  /** The history and the request, without the instructions. */
  messages: CallOptions['prompt'];
}

export interface AgentLoop {
  /** The agent has code that can change its first request, or the calls of its first reply. */
  shapesFirstCall: boolean;
  /** Resolves to what the agent's code threw, if it threw. */
  run(opening: Opening, stage: Stage): Promise<string | undefined>;
}

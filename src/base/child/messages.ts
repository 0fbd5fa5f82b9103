/** A function for the child to call: `(await import(url))[name](input, emit, ask)`. */
export interface Job {
  job: number;
  name: string;
  input: unknown;
  wantsOutput: boolean;
}

/** The parent's answer to one of the child's questions. */
export interface ParentReply {
  id: number;
  value: unknown;
}

/** A message with no `job` concerns the whole process, and so every job under way. */
export type FromChild = { job?: number } & (
  | { type: 'ready' | 'alive' | 'working' }
  | { type: 'notice' | 'output'; text: string }
  | { type: 'event' | 'result'; value: unknown }
  | { type: 'ask'; id: number; value: unknown }
  | { type: 'error'; message: string; fix?: string; exitStatus?: number }
);

/** How often a child says `alive` while it waits for a model or another program. */
export const HEARTBEAT_MS = 250;

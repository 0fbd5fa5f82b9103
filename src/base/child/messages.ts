/** An error as it crosses between processes. One with a fix is a `UserError`. */
export interface Failure {
  message: string;
  fix?: string;
  exitStatus?: number;
}

/** What the parent may call in the child. */
export interface ChildFunctions {
  /** Calls `(await import(url))[name](input, emit, ask)`, and rejects with a `Failure`. */
  run(call: { job: number; name: string; input: unknown; wantsOutput: boolean }): Promise<unknown>;
}

/** What the child may call in the parent. */
export interface ParentFunctions {
  /** The first message, sent once the module has loaded. */
  ready(): void;
  /** A sign of life, which says whether a model or another program has the turn. */
  alive(isWaiting: boolean): void;
  notice(text: string): void;
  output(job: number, text: string): void;
  event(job: number, value: unknown): void;
  ask(job: number, question: { value: unknown }): Promise<unknown>;
  /** An error that nothing caught, which ends every job under way. */
  crash(failure: Failure): void;
}

/** How often a child says `alive` while it waits for a model or another program. */
export const HEARTBEAT_MS = 250;

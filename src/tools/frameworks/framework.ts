import { activity } from '../../base/activity.ts';

export type Fields = Record<string, unknown>;

/** An agent in the AI SDK's terms. */
export interface FrameworkAgent {
  /** Its tools as the framework made them: a list, or a set whose keys are their names. */
  tools: unknown[] | Fields;
  instructions?: unknown;
  /** Under the AI SDK's names, such as `temperature`, `toolChoice` and `activeTools`. */
  settings?: Fields;
  /** For an agent that decides itself which calls a person must approve. */
  needsApproval?: (name: string, input: unknown) => Promise<boolean>;
  /** How a request from the lab differs from the agent's own. */
  caveats?: (string | false)[];
}

/**
 * Reads one framework's objects by their shape, since a project has its own copy of any version.
 * A reader may call the framework's accessors, and never a tool or a model.
 */
export interface Framework {
  /** The tool with the fields of an AI SDK tool, or nothing if it is not this framework's. */
  asTool(value: Fields): Fields | undefined;
  isAgent(value: Fields): boolean;
  readAgent(agent: Fields, source: string): Promise<FrameworkAgent>;
  /** By name, the agents or tools of an app. They are used when a module exports none itself. */
  registeredIn?(value: Fields): Fields | undefined;
}

export function has(value: Fields, method: string): boolean {
  return typeof value[method] === 'function';
}

/** Calls a method that may be missing. */
export async function ask(value: unknown, method: string, ...input: unknown[]): Promise<unknown> {
  return Object(value)[method]?.(...input);
}

export function listIn(value: unknown): Fields[] {
  return Array.isArray(value) ? value : [];
}

export function noteLeftOut(source: string, what: string): void {
  activity.emit('notice', `${source}: left out: ${what}.`);
}

import type { Outcome } from '../../judge/outcome.ts';
import type { Connection } from '../../model/connection.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Answerer, TraceOptions } from '../../trace/trace-run.ts';
import type { AgentModule } from '../load-agent.ts';

/** The default export of a lesson's `checks/index.ts`. */
export interface CheckPlan<Module extends AgentModule = AgentModule> {
  /** In order, the most telling first: a check that has failed asks the model no more. */
  cases: CheckCase<Module>[];
  /** The pass mark: how many `counted` cases a passing answer may miss. */
  mayMiss?: {
    live: number;
    /** With `advice`, a miss by the offline router is shown and never fails the lesson. */
    offline: number | 'advice';
  };
}

export interface CheckCase<Module extends AgentModule = AgentModule> {
  name: string;
  /**
   * `model`: the chosen model, or the offline router. `live`: only a language model will do.
   * `code`: no model, or a scripted one, so the result is the same everywhere.
   */
  uses: 'model' | 'live' | 'code';
  /** How many calls to the chosen model it normally makes, for the count that comes first. */
  modelCalls?: number;
  /**
   * What a miss costs.
   * `counted`: it counts against the pass mark. This is the default where a model takes part.
   * `required`: it fails the lesson. This is the default for `code`.
   * `essential`: it fails the lesson, and a model on which `finish/` misses it too cannot judge.
   */
  weight?: 'counted' | 'required' | 'essential';
  /** Why `finish/` itself may miss this case. `check --finish` accepts no other miss. */
  limit?: { live?: string; offline?: string };
  /** The TODO to point at when it fails. */
  todo?: number;
  /** It passes unless it returns another outcome, or an `ensure` in it fails. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a case that only ensures returns nothing.
  run(submission: Submission<Module>): Outcome | void | Promise<Outcome | void>;
}

/** The code under test, and the means to question it. */
export interface Submission<Module extends AgentModule = AgentModule> {
  module: Module;
  /** The folder that `module` came from. */
  folder: string;
  /** The chosen model, with its replies cached. */
  model: Connection;
  /** A whole run with the real tools, on the chosen model unless `model` gives another. */
  ask(question: string, options?: AskOptions): Promise<Trace>;
}

export interface AskOptions extends Omit<TraceOptions, 'question'> {
  model?: Connection;
  /** Code to run in place of the module's `answer` or `agent`. */
  code?: Answerer;
}

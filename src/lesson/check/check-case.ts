import type { Outcome } from '../../judge/outcome.ts';
import type { Connection } from '../../model/connection.ts';
import type { Trace } from '../../trace/trace.ts';
import type { TraceOptions } from '../../trace/trace-run.ts';
import type { AgentModule } from '../load-agent.ts';

/** The default export of a lesson's `checks/index.ts`. */
export interface CheckPlan<Module extends AgentModule = AgentModule> {
  cases: CheckCase<Module>[];
  /** The pass mark: how many model cases and optional ones, none of them core, a passing answer may miss. */
  mayMiss?: { live: number; offline: number };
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
  /** Never excused. If the answer misses it too, the model cannot judge the lesson. */
  core?: boolean;
  /** The pass mark does not cover it. Unlike a core case, it is excused if the answer misses too. */
  decisive?: boolean;
  /** A case about the code that the pass mark covers. Any other must pass. */
  optional?: boolean;
  /** Why the answer itself may miss this case. `check --finish` excuses nothing else. */
  limit?: { live?: string; offline?: string };
  /** When it fails, the cases after it would mean nothing and are not run. */
  gate?: boolean;
  /** The TODO to point at when it fails. */
  todo?: number;
  run(submission: Submission<Module>): Promise<Outcome>;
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
}

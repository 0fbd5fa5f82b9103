import type { Case } from '../../cases/case.ts';
import type { AgentModule } from '../load-agent.ts';
import type { Submission } from './submission.ts';

/** The default export of a lesson's `checks/index.ts`. */
export interface Check<Module extends AgentModule = AgentModule> {
  /** What the lesson asks of the code. These come first, and each must hold. */
  code: CodeCheck<Module>[];
  /** What it asks of a model, the most telling first: a check that has failed asks no more. */
  cases?: LessonCase[];
  /** The pass mark: how many `counted` cases a passing answer may miss. */
  mayMiss?: number;
}

interface Marked {
  /** The TODO to point at when it fails. */
  todo?: number;
  /**
   * What a miss costs.
   * `counted`: it counts against the pass mark. This is the default for a case.
   * `required`: it fails the lesson. This is the default for code.
   * `essential`: it fails the lesson, and a model on which `finish/` misses it too cannot judge.
   * `advice`: it is shown, and costs nothing.
   */
  weight?: 'counted' | 'required' | 'essential' | 'advice';
  /** Why `finish/` itself may miss it. `check --finish` accepts no other miss. */
  limit?: string;
}

export interface CodeCheck<Module extends AgentModule = AgentModule> extends Marked {
  name: string;
  /** The code calls the chosen model itself, as it does for an embedding, so it runs after the rest. */
  needsModel?: boolean;
  /** It passes unless an `ensure` in it fails. */
  run(submission: Submission<Module>): unknown;
}

/**
 * A case with `tool` is put to the agent's descriptions as the lab does it, and no tool runs. Any
 * other is played through the learner's code as a run is, and the lesson inspects it.
 */
export interface LessonCase extends Case, Marked {
  /** The request, unless this gives another name. */
  name?: string;
  /** What to say when another tool takes the request. That tool's words are then the ones to mend. */
  whenTaken?: string;
  hideNames?: boolean;
  /** A tool to leave out. A description that reaches too far shows only once its rival is gone. */
  without?: string;
  /**
   * A vague description. The tool is then offered with just one other, a copy that has these words,
   * so that neither its name nor its parameters can win the request.
   */
  beside?: string;
  /** Lists the tools backwards, since a small model that cannot tell them apart goes by position. */
  reversed?: boolean;
}

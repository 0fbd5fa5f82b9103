// The pieces that a lesson's cases are built from.
import { type LanguageModelMiddleware, wrapLanguageModel } from 'ai';
import { findPlumbingFault } from '../../judge/faults.ts';
import { fail, type Outcome } from '../../judge/outcome.ts';
import { type Script, scripted } from '../../model/scripted.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Answerer } from '../../trace/trace-run.ts';
import type { AgentModule } from '../load-agent.ts';
import type { AskOptions, CheckCase, Submission } from './check-case.ts';

/** Ends a case at once with its outcome, as a failed assertion ends a test. */
export class Miss extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.happened);
    this.outcome = outcome;
  }
}

/** The outcome that a thrown `Miss` stands for. Any other error is thrown on. */
export function outcomeOfMiss(error: unknown): Outcome {
  if (error instanceof Miss) return error.outcome;
  throw error;
}

/** Fails the case, or the run that a lesson is judging, unless `holds`. */
export function ensure(holds: unknown, miss: Parameters<typeof fail>[0]): asserts holds {
  if (!holds) throw new Miss(fail(miss));
}

/** Fails the case with an outcome from the judge, unless that is a pass or there is none. */
export function ensurePassed(outcome: Outcome | undefined): void {
  if (outcome && outcome.kind !== 'pass') throw new Miss(outcome);
}

interface RunCase<Module extends AgentModule>
  extends Omit<CheckCase<Module>, 'uses' | 'run'>,
    Pick<AskOptions, 'approve' | 'hideNames' | 'followUps'> {
  question: string;
  /** Looks at the run, with `ensure`. */
  judge(trace: Trace, submission: Submission<Module>): ReturnType<CheckCase['run']>;
}

interface ScriptedCase<Module extends AgentModule>
  extends RunCase<Module>,
    Pick<AskOptions, 'onText'> {
  script: Script;
  /** Gives the scripted model a habit that moves cannot express, such as counting tokens. */
  middleware?: LanguageModelMiddleware[];
  /** Another way into the module than its `answer`, such as `agent.stream`. */
  code?(module: Module): Answerer;
  /** `judge` also sees a run whose code threw, which otherwise fails the case at once. */
  mayThrow?: boolean;
}

/** One run on a scripted model, which makes the same moves on every machine. */
export function scriptedCase<Module extends AgentModule>(
  spec: ScriptedCase<Module>,
): CheckCase<Module> {
  const { question, approve, hideNames, followUps, judge, ...rest } = spec;
  const { script, middleware = [], code, mayThrow, onText, ...checkCase } = rest;
  return {
    ...checkCase,
    name: `${checkCase.name} (scripted model)`,
    uses: 'code',
    async run(submission) {
      const { model, source } = scripted(script);
      const trace = await submission.ask(question, {
        model: { model: wrapLanguageModel({ model, middleware }), source },
        code: code?.(submission.module),
        approve,
        hideNames,
        followUps,
        onText,
      });
      if (trace.failure?.kind === 'crashed' && !mayThrow) ensurePassed(findPlumbingFault(trace));
      return judge(trace, submission);
    },
  };
}

/** One run on the learner's language model. A reply that cannot be used ends it unjudged. */
export function liveCase<Module extends AgentModule>(spec: RunCase<Module>): CheckCase<Module> {
  const { question, approve, hideNames, followUps, judge, ...checkCase } = spec;
  return {
    modelCalls: 1,
    ...checkCase,
    uses: 'live',
    async run(submission) {
      const trace = await submission.ask(question, { approve, hideNames, followUps });
      ensurePassed(findPlumbingFault(trace));
      return judge(trace, submission);
    },
  };
}

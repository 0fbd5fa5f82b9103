import { basename } from 'node:path';
import { explainCodeError } from '../../base/code-error.ts';
import { UserError } from '../../base/errors.ts';
import { type Outcome, pass } from '../../judge/outcome.ts';
import { withCache } from '../../model/cache.ts';
import type { Connection, Source } from '../../model/connection.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { scripted } from '../../model/scripted.ts';
import { importDefault, loadLesson } from '../course.ts';
import type { LoadedLesson } from '../lesson.ts';
import { connectFor } from '../run-lesson.ts';
import { Miss } from './cases.ts';
import type { CheckCase, CheckPlan, Submission } from './check-case.ts';
import { locate } from './locate.ts';
import type { CheckedCase, CheckReport, Verdict } from './report.ts';
import { cacheFolder, loadSubmission } from './submission.ts';

export interface CheckRequest {
  lesson: string;
  /** The folder that holds the code to check: one inside the lesson, or a full path. */
  variant: string;
  model: ParsedChoice;
  /** Ask the model again instead of using cached replies. */
  fresh?: boolean;
}

export type CheckEvent =
  | { type: 'plan'; source: Source; cases: number; modelCalls: number }
  | { type: 'case'; index: number; result: CheckedCase };

async function modelFor(
  lesson: LoadedLesson,
  plan: CheckPlan,
  request: CheckRequest,
): Promise<Connection> {
  if (plan.cases.every(({ uses }) => uses === 'code')) return scripted([]);
  const connection = await connectFor(lesson, request.model);
  return withCache(connection, cacheFolder, { fresh: request.fresh });
}

async function outcomeOf(checkCase: CheckCase, submission: Submission): Promise<Outcome> {
  try {
    return (await checkCase.run(submission)) ?? pass('It did what was expected.');
  } catch (error) {
    if (error instanceof Miss) return error.outcome;
    if (error instanceof UserError) throw error;
    return { kind: 'crashed', happened: `The code threw: ${explainCodeError(error)}` };
  }
}

interface Check {
  lesson: LoadedLesson;
  plan: CheckPlan;
  submission: Submission;
  /** Absent when the submission is the solution itself. */
  solution?: () => Promise<Submission>;
}

async function runCase(checkCase: CheckCase, check: Check): Promise<CheckedCase> {
  const { lesson, plan, submission, solution } = check;
  const { name, uses, weight = uses === 'code' ? 'required' : 'counted', todo } = checkCase;
  const isEssential = weight === 'essential';
  const isOffline = submission.model.source.kind === 'offline';
  const base = {
    name,
    required: weight !== 'counted',
    scripted: uses === 'code',
  };
  if (uses === 'live' && isOffline) return { ...base, status: 'needs-live' };

  const outcome = await outcomeOf(checkCase, submission);
  if (outcome.kind === 'pass') return { ...base, status: 'passed', outcome };
  if (outcome.kind === 'needs-live') return { ...base, status: 'needs-live', outcome };

  const where = locate(lesson, submission.folder, { tool: outcome.blames, todo });
  const failed: CheckedCase = { ...base, status: 'failed', outcome, where };
  if (uses === 'code') return failed;
  if (isOffline && plan.mayMiss?.offline === 'advice') return { ...failed, status: 'advice' };
  // A cut prompt says nothing about the wording, for or against.
  if (outcome.kind === 'prompt-cut') return { ...base, status: 'cannot-judge', outcome };

  const limit = checkCase.limit?.[isOffline ? 'offline' : 'live'];
  const solutionMisses = solution
    ? (await outcomeOf(checkCase, await solution())).kind !== 'pass'
    : isEssential || limit !== undefined;
  if (!solutionMisses) return failed;
  return { ...base, status: isEssential ? 'cannot-judge' : 'model-limit', outcome, limit };
}

function verdictOf(
  lesson: LoadedLesson,
  source: Source,
  cases: CheckedCase[],
  mayMiss: number,
): Verdict {
  if (cases.some(({ status }) => status === 'cannot-judge')) return 'cannot-judge';
  const failures = cases.filter(({ status }) => status === 'failed');
  if (failures.length > mayMiss || failures.some(({ required }) => required)) return 'failed';
  if (source.kind !== 'offline' || lesson.routerOnly) return 'passed';
  return lesson.needsLiveModel ? 'needs-live' : 'passed-offline';
}

export async function checkLesson(
  request: CheckRequest,
  emit: (event: CheckEvent) => void = () => {},
): Promise<CheckReport> {
  const lesson = await loadLesson(request.lesson);
  const plan = await importDefault<CheckPlan>(lesson.folder, 'checks', 'index.ts');
  const model = await modelFor(lesson, plan, request);
  const submission = await loadSubmission(lesson, request.variant, model);
  const isSolution = basename(submission.folder) === 'finish';
  const solution = isSolution
    ? undefined
    : (): Promise<Submission> => loadSubmission(lesson, 'finish', model);

  const { source } = model;
  const modelCalls = plan.cases.reduce((sum, checkCase) => sum + (checkCase.modelCalls ?? 0), 0);
  emit({ type: 'plan', source, cases: plan.cases.length, modelCalls });

  const passMark = plan.mayMiss?.[source.kind === 'offline' ? 'offline' : 'live'];
  const mayMiss = !isSolution && typeof passMark === 'number' ? passMark : 0;
  const cases: CheckedCase[] = [];
  const failedTodos = new Set<CheckCase['todo']>();
  for (const [index, checkCase] of plan.cases.entries()) {
    // Once the verdict is settled the model is asked no more, and each TODO gets one failure.
    const isSettled = /failed|cannot-judge/.test(verdictOf(lesson, source, cases, mayMiss));
    const isNeedless = isSettled && (checkCase.uses !== 'code' || failedTodos.has(checkCase.todo));
    const result: CheckedCase = isNeedless
      ? { name: checkCase.name, status: 'skipped', required: false, scripted: false }
      : await runCase(checkCase, { lesson, plan, submission, solution });
    if (result.status === 'failed' && checkCase.todo) failedTodos.add(checkCase.todo);
    cases.push(result);
    emit({ type: 'case', index, result });
  }

  return {
    lesson: lesson.id,
    source,
    verdict: verdictOf(lesson, source, cases, mayMiss),
    mayMiss,
    cases,
  };
}

import { basename, join } from 'node:path';
import { explainCodeError } from '../../base/code-error.ts';
import { UserError } from '../../base/errors.ts';
import type { Outcome } from '../../judge/outcome.ts';
import { withCache } from '../../model/cache.ts';
import { connect } from '../../model/connect.ts';
import type { Connection, Source } from '../../model/connection.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { scripted } from '../../model/scripted.ts';
import { importDefault, loadLesson } from '../course.ts';
import type { LoadedLesson } from '../lesson.ts';
import type { CheckCase, CheckPlan, Subject } from './check-case.ts';
import { locate } from './locate.ts';
import type { CaseResult, CheckReport, Verdict } from './report.ts';
import { cacheFolder, loadSubject } from './subject.ts';

export interface CheckRequest {
  lesson: string;
  /** The folder inside the lesson that holds the code to check. */
  variant: string;
  model: ParsedChoice;
  /** Ask the model again instead of using cached replies. */
  fresh?: boolean;
}

export type CheckEvent =
  | { type: 'plan'; source: Source; cases: number; modelCalls: number }
  | { type: 'case'; index: number; result: CaseResult };

async function modelFor(
  lesson: LoadedLesson,
  plan: CheckPlan,
  request: CheckRequest,
): Promise<Connection> {
  if (plan.cases.every(({ uses }) => uses === 'code')) return scripted([]);
  const connection = await connect(lesson.routerOnly ? { provider: 'offline' } : request.model);
  return request.fresh ? connection : withCache(connection, cacheFolder);
}

async function outcomeOf(checkCase: CheckCase, subject: Subject): Promise<Outcome> {
  try {
    return await checkCase.run(subject);
  } catch (error) {
    if (error instanceof UserError) throw error;
    return { kind: 'crashed', happened: `The code threw: ${explainCodeError(error)}` };
  }
}

/** Runs one case. `answer` is absent when the subject is the answer itself. */
async function runCase(
  checkCase: CheckCase,
  subject: Subject,
  answer?: () => Promise<Subject>,
): Promise<CaseResult> {
  const { name, uses, core = false, decisive = false, optional, todo } = checkCase;
  const isOffline = subject.model.source.kind === 'offline';
  const base = {
    name,
    required: core || decisive || (uses === 'code' && !optional),
    scripted: uses === 'code',
  };
  if (uses === 'live' && isOffline) return { ...base, status: 'needs-live' };

  const outcome = await outcomeOf(checkCase, subject);
  if (outcome.kind === 'pass') return { ...base, status: 'passed', outcome };
  if (outcome.kind === 'needs-live') return { ...base, status: 'needs-live', outcome };

  const where = locate(subject.folder, { tool: outcome.blames, todo });
  const failed: CaseResult = { ...base, status: 'failed', outcome, where };
  if (uses === 'code') return failed;
  // A cut prompt says nothing about the wording, for or against.
  if (outcome.kind === 'prompt-cut') return { ...base, status: 'cannot-judge', outcome };

  const limit = checkCase.limit?.[isOffline ? 'offline' : 'live'];
  const answerMisses = answer
    ? (await outcomeOf(checkCase, await answer())).kind !== 'pass'
    : core || limit !== undefined;
  if (!answerMisses) return failed;
  return { ...base, status: core ? 'cannot-judge' : 'model-limit', outcome, limit };
}

function verdictOf(
  lesson: LoadedLesson,
  source: Source,
  cases: CaseResult[],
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
  const subject = await loadSubject(join(lesson.folder, request.variant), model);
  const isAnswer = basename(subject.folder) === 'finish';
  const answer = isAnswer
    ? undefined
    : (): Promise<Subject> => loadSubject(join(lesson.folder, 'finish'), model);

  const { source } = model;
  const modelCalls = plan.cases.reduce((sum, checkCase) => sum + (checkCase.modelCalls ?? 0), 0);
  emit({ type: 'plan', source, cases: plan.cases.length, modelCalls });

  const cases: CaseResult[] = [];
  let isGateShut = false;
  for (const [index, checkCase] of plan.cases.entries()) {
    const skipped: CaseResult = {
      name: checkCase.name,
      status: 'skipped',
      required: false,
      scripted: false,
    };
    // Once the model cannot judge, more calls to it would only spend quota.
    const isSettled =
      checkCase.uses !== 'code' && cases.some(({ status }) => status === 'cannot-judge');
    const result: CaseResult =
      isGateShut || isSettled ? skipped : await runCase(checkCase, subject, answer);
    isGateShut ||= checkCase.gate === true && result.status === 'failed';
    cases.push(result);
    emit({ type: 'case', index, result });
  }

  const mayMiss = isAnswer
    ? 0
    : (plan.mayMiss?.[source.kind === 'offline' ? 'offline' : 'live'] ?? 0);
  return {
    lesson: lesson.id,
    source,
    verdict: verdictOf(lesson, source, cases, mayMiss),
    mayMiss,
    cases,
  };
}

// `npm run check`: the lesson's checks of the code, then its cases on a model, then a verdict.
import { basename } from 'node:path';
import { explainCodeError } from '../../base/code-error.ts';
import { UserError } from '../../base/errors.ts';
import { type Outcome, pass } from '../../judge/outcome.ts';
import { withCache } from '../../model/cache.ts';
import type { Source } from '../../model/connection.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { scripted } from '../../model/scripted.ts';
import { importDefault, loadLesson } from '../course.ts';
import { ensurePassed, Miss } from '../ensure.ts';
import { followUpsOf, type LoadedLesson } from '../lesson.ts';
import { connectFor } from '../run-lesson.ts';
import type { Check, CodeCheck, LessonCase } from './check.ts';
import { locate } from './locate.ts';
import type { CheckedCase, CheckReport, Verdict } from './report.ts';
import { cacheFolder, loadSubmission, type Submission } from './submission.ts';

export interface CheckRequest {
  lesson: string;
  /** The folder that holds the code to check: one inside the lesson, or a full path. */
  variant: string;
  model: ParsedChoice;
  /** Ask the model again instead of using cached replies. */
  fresh?: boolean;
}

export type CheckEvent =
  | { type: 'plan'; source: Source; cases: number; onModel: number }
  | { type: 'case'; index: number; result: CheckedCase };

interface Marking {
  lesson: LoadedLesson;
  submission: Submission;
  /** Absent when the submission is the solution itself. */
  solution?: () => Promise<Submission>;
}

function nameOf(each: LessonCase): string {
  const asked = each.name ?? [each.request, ...followUpsOf(each)].join(' → ');
  if (each.beside) return `Beside a vague copy of ${each.tool}: ${asked}`;
  return `${each.without ? `With no ${each.without}: ` : ''}${asked}${each.hideNames ? ' (names hidden)' : ''}`;
}

function itemsOf({ code, cases = [] }: Check): CodeCheck[] {
  const asked = cases.map(
    (each): CodeCheck => ({
      ...each,
      name: nameOf(each),
      needsModel: true,
      run: async ({ put }) => ensurePassed((await put(each)).outcome),
    }),
  );
  return [...code, ...asked].sort((a, b) => Number(a.needsModel ?? 0) - Number(b.needsModel ?? 0));
}

async function outcomeOf(item: CodeCheck, submission: Submission): Promise<Outcome> {
  try {
    await item.run(submission);
    return pass('It did what was expected.');
  } catch (error) {
    if (error instanceof Miss) return error.outcome;
    if (error instanceof UserError) throw error;
    return { kind: 'crashed', happened: `The code threw: ${explainCodeError(error)}` };
  }
}

async function mark(
  item: CodeCheck,
  { lesson, submission, solution }: Marking,
): Promise<CheckedCase> {
  const { name, needsModel, weight = needsModel ? 'counted' : 'required', todo, limit } = item;
  const isEssential = weight === 'essential';
  const base = { name, required: isEssential || weight === 'required', scripted: !needsModel };
  const hasModel = submission.model.source.kind !== 'offline' || lesson.routerOnly;
  if (needsModel && !hasModel) return { ...base, status: 'needs-live' };

  const outcome = await outcomeOf(item, submission);
  if (outcome.kind === 'pass') return { ...base, status: 'passed', outcome };
  // A cut prompt says nothing about the wording, for or against.
  if (outcome.kind === 'prompt-cut') return { ...base, status: 'cannot-judge', outcome };
  const solutionMisses = async (): Promise<boolean> =>
    solution
      ? (await outcomeOf(item, await solution())).kind !== 'pass'
      : isEssential || Boolean(limit);
  if (needsModel && (await solutionMisses())) {
    return { ...base, status: isEssential ? 'cannot-judge' : 'model-limit', outcome, limit };
  }
  const where = locate(lesson, submission.folder, { tool: outcome.blames, todo });
  return { ...base, status: weight === 'advice' ? 'advice' : 'failed', outcome, where };
}

function verdictOf(lesson: LoadedLesson, cases: CheckedCase[], mayMiss: number): Verdict {
  const having = (status: CheckedCase['status']): CheckedCase[] =>
    cases.filter((each) => each.status === status);
  const failures = having('failed');
  if (failures.length > mayMiss || failures.some(({ required }) => required)) return 'failed';
  if (having('cannot-judge').length > 0) return 'cannot-judge';
  if (having('needs-live').length > 0)
    return lesson.needsLiveModel ? 'needs-live' : 'passed-offline';
  // A model that missed everything with the solution too has shown nothing about the words.
  const wasRead = having('passed').some(({ scripted }) => !scripted);
  return lesson.needsLiveModel && !wasRead ? 'cannot-judge' : 'passed';
}

export async function checkLesson(
  request: CheckRequest,
  emit: (event: CheckEvent) => void = () => {},
): Promise<CheckReport> {
  const lesson = await loadLesson(request.lesson);
  const check = await importDefault<Check>(lesson.folder, 'checks', 'index.ts');
  const items = itemsOf(check);
  const onModel = items.filter(({ needsModel }) => needsModel).length;
  const model =
    onModel > 0
      ? withCache(await connectFor(lesson, request.model), cacheFolder, { fresh: request.fresh })
      : scripted([]);
  const submission = await loadSubmission(lesson, request.variant, model);
  const isSolution = basename(submission.folder) === 'finish';
  const solution = isSolution
    ? undefined
    : (): Promise<Submission> => loadSubmission(lesson, 'finish', model);
  const mayMiss = isSolution ? 0 : (check.mayMiss ?? 0);
  emit({ type: 'plan', source: model.source, cases: items.length, onModel });

  const cases: CheckedCase[] = [];
  const failedTodos = new Set<CodeCheck['todo']>();
  for (const [index, item] of items.entries()) {
    // Once the verdict is settled the model is asked no more, and each TODO gets one failure.
    const isSettled =
      verdictOf(lesson, cases, mayMiss) === 'failed' ||
      cases.some(({ status }) => status === 'cannot-judge');
    const result: CheckedCase =
      isSettled && (item.needsModel || failedTodos.has(item.todo))
        ? { name: item.name, status: 'skipped', required: false, scripted: false }
        : await mark(item, { lesson, submission, solution });
    if (result.status === 'failed' && item.todo) failedTodos.add(item.todo);
    cases.push(result);
    emit({ type: 'case', index, result });
  }
  return {
    lesson: lesson.id,
    source: model.source,
    verdict: verdictOf(lesson, cases, mayMiss),
    mayMiss,
    cases,
  };
}

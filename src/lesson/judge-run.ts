import { judge } from '../judge/judge.ts';
import { isPlumbingFault, type Outcome } from '../judge/outcome.ts';
import type { Trace } from '../trace/trace.ts';
import { outcomeOfMiss } from './check/cases.ts';
import { expectationOf, type Lesson, queryOf } from './lesson.ts';

/** The verdict on one run of a lesson, with advice where it went wrong. */
export async function judgeRun(lesson: Lesson, trace: Trace): Promise<Outcome> {
  const query = queryOf(lesson, trace.question);
  const expectation = expectationOf(query);
  let usual = judge(trace, expectation);
  if (expectation && usual.kind !== 'pass') {
    const { coach } = await import('../judge/coach.ts');
    usual = coach(usual, trace, expectation);
  }
  let outcome: Outcome;
  try {
    outcome = lesson.judge?.(trace, usual, query) ?? usual;
  } catch (error) {
    outcome = outcomeOfMiss(error);
  }
  const isLanguageModel = trace.source.kind === 'live' || trace.source.kind === 'recording';
  const isKnownLimit =
    query?.limit && isLanguageModel && outcome.kind !== 'pass' && !isPlumbingFault(outcome.kind);
  return isKnownLimit ? { ...outcome, advice: query.limit } : outcome;
}

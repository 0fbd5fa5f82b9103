import { findPlumbingFault } from '../judge/faults.ts';
import { judge } from '../judge/first-call.ts';
import { isPlumbingFault, type Outcome } from '../judge/outcome.ts';
import type { Trace } from '../trace/trace.ts';
import { lastTurnOf } from '../trace/turns.ts';
import { outcomeOfMiss } from './check/cases.ts';
import { expectationOf, type Lesson, queryOfRun } from './lesson.ts';

/** The verdict on one run of a lesson, with advice where it went wrong. */
export async function judgeRun(lesson: Lesson, trace: Trace): Promise<Outcome> {
  const query = queryOfRun(lesson, trace);
  const expectation = expectationOf(query);
  const lastTurn = lastTurnOf(trace);
  let usual = (trace.turns && findPlumbingFault(trace)) ?? judge(lastTurn, expectation);
  // A lesson's own judge would find the reply lacking, and blame a TODO for it.
  if (usual.kind === 'reply-cut' && trace.steps.some((step) => step.cutWhileThinking)) return usual;
  if (expectation && usual.kind !== 'pass') {
    const { coach } = await import('../judge/coach.ts');
    usual = coach(usual, lastTurn, expectation);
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

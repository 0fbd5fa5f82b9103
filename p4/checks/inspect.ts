import {
  count,
  ensure,
  ensurePassed,
  findRunFault,
  isRecord,
  type Trace,
} from '../../src/course/kit.ts';
import type { Report } from '../evaluate.ts';

export function reportOf(trace: Trace): Report {
  ensurePassed(findRunFault(trace));
  const { result } = trace;
  ensure(isRecord(result) && Array.isArray(result.scores) && isRecord(result.best), {
    expected: 'a report, with the scores and the best draft',
    happened: 'answer() returned something else.',
    advice: 'Every way out of answer() must return { scoredBy, scores, best }.',
  });
  return result as unknown as Report;
}

export const NO_WASTED_ROUNDS = {
  expected: 'no more rewriting once the score is full',
  advice: 'The loop never asks whether there is anything left to gain (TODO 1).',
};

/** Reads the loop's own report. The check goes by drafts of known rank instead. */
export function inspectLoop(trace: Trace): string {
  const { scores, best } = reportOf(trace);
  const happened = `Out of ${best.outOf}, the scores were ${scores.join(', ')}, and the loop kept the ${best.score}.`;
  const fullAt = scores.indexOf(best.outOf);
  ensure(fullAt < 0 || trace.steps.length <= fullAt, { ...NO_WASTED_ROUNDS, happened });
  ensure(best.score >= Math.max(...scores), {
    expected: `the description that scored ${Math.max(...scores)}`,
    happened,
    advice: 'Each draft replaces the best one, whether or not it helped (TODO 2).',
  });
  const rewrites = count(trace.steps.length, 'rewrite');
  return `After ${rewrites}, the loop kept its best: ${best.score} of ${best.outOf}.`;
}

import { isRecord } from '../../src/base/json.ts';
import { count } from '../../src/base/phrases.ts';
import { fail, isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { Trace } from '../../src/trace/trace.ts';
import type { Report } from '../evaluate.ts';

export function reportOf({ result }: Trace): Report | undefined {
  const isReport = isRecord(result) && Array.isArray(result.scores) && isRecord(result.best);
  return isReport ? (result as unknown as Report) : undefined;
}

export function wastedRounds(happened: string): Outcome {
  return fail({
    expected: 'no more rewriting once the score is full',
    happened,
    advice: 'The loop never asks whether there is anything to gain. That is TODO 1.',
  });
}

/** Reads the loop's own report. The check goes by drafts of known rank instead. */
export function judgeLoop(trace: Trace, usual: Outcome): Outcome {
  if (trace.failure || isPlumbingFault(usual.kind)) return usual;
  const report = reportOf(trace);
  if (!report) {
    return fail({
      expected: 'a report, with the scores and the best draft',
      happened: 'answer() returned something else.',
      advice: 'Every way out of answer() must return { scoredBy, scores, best }.',
    });
  }
  const { scores, best } = report;
  const history = `Out of ${best.outOf}, the scores were ${scores.join(', ')}`;
  const fullAt = scores.indexOf(best.outOf);
  if (fullAt >= 0 && trace.steps.length > fullAt) {
    return wastedRounds(`${history}, and the loop kept a ${best.score}.`);
  }
  if (best.score < Math.max(...scores)) {
    return fail({
      expected: `the description that scored ${Math.max(...scores)}`,
      happened: `${history}, and the loop kept a ${best.score}.`,
      advice: 'Each draft replaces the best one, whether or not it helped. That is TODO 2.',
    });
  }
  const rewrites = count(trace.steps.length, 'rewrite');
  return pass(`After ${rewrites}, the loop kept its best: ${best.score} of ${best.outOf}.`);
}

import type { Outcome } from '../../judge/outcome.ts';
import type { Source } from '../../model/connection.ts';

export type Verdict = 'passed' | 'passed-offline' | 'failed' | 'needs-live' | 'cannot-judge';

export interface CheckedCase {
  name: string;
  /**
   * `advice`: a refinement that no TODO asks for is missing.
   * `model-limit`: the solution misses it too. `cannot-judge`: the same, on an essential case.
   */
  status:
    | 'passed'
    | 'failed'
    | 'advice'
    | 'model-limit'
    | 'cannot-judge'
    | 'needs-live'
    | 'skipped';
  /** A miss of this case fails the lesson, whatever the pass mark. */
  required: boolean;
  /** No language model or router took part. */
  scripted: boolean;
  outcome?: Outcome;
  /** The lesson's own words for a limit that it lists. */
  limit?: string;
  /** The file and line to look at. */
  where?: string;
}

export interface CheckReport {
  lesson: string;
  source: Source;
  verdict: Verdict;
  mayMiss: number;
  cases: CheckedCase[];
}

export function passedOf(verdict: Verdict): boolean | null {
  if (verdict === 'needs-live' || verdict === 'cannot-judge') return null;
  return verdict !== 'failed';
}

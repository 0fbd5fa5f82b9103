import type { JSX } from 'preact';
import type { ShownRun } from '../../server/run-view.ts';
import { Mark, toneOf } from '../ui/states.tsx';

export function VerdictBox({ run, isOld }: { run: ShownRun; isOld?: boolean }): JSX.Element | null {
  if (!run.outcome) return null;
  const { kind, expected, happened, advice } = run.outcome;
  const shownAs = isOld || (kind === 'pass' && !run.isJudged) ? undefined : kind;
  return (
    <div class={`verdict ${toneOf(shownAs)}`} role="status">
      <Mark kind={shownAs} />
      <div>
        {isOld && <span class="tag warn">earlier run</span>}
        <p>
          {expected && kind !== 'pass' && `Expected ${expected}. `}
          {happened}
        </p>
        {advice && <p class="advice">{advice}</p>}
      </div>
    </div>
  );
}

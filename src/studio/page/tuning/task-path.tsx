import type { JSX } from 'preact';
import type { TaskStep } from '../../../cases/case.ts';
import { callsOfStep, describeStep, nameOfStep } from '../../../cases/label.ts';
import { hasVerdict } from '../../../judge/outcome.ts';
import type { TriedResult } from '../../server/try-requests.ts';
import { Icon } from '../ui/icon.tsx';
import { Mark } from '../ui/states.tsx';
import { type Places, ToolName } from './tool-name.tsx';

type Standing = 'right' | 'wrong' | 'not reached';

function standingOf(at: number, result?: TriedResult): Standing {
  if (!result || !hasVerdict(result)) return 'not reached';
  const { kind, step = kind === 'pass' ? Infinity : 0 } = result.outcome;
  return at < step ? 'right' : at === step ? 'wrong' : 'not reached';
}

interface Props {
  steps: TaskStep[];
  result?: TriedResult;
  places: Places;
}

/** A task in the width of a cell. A call is its tool's number. `TaskPath` spells it out. */
export function TaskStrip({ steps, result, places }: Props): JSX.Element {
  return (
    <span class="task-strip">
      {steps.map((step, at) => {
        const standing = standingOf(at, result);
        const label = `Step ${at + 1}, ${nameOfStep(step)}: ${standing}`;
        return (
          <span key={at} data-standing={standing} role="img" aria-label={label} title={label}>
            {callsOfStep(step).map(({ tool }, index) => (
              <ToolName key={index} tool={[tool].flat().find(Boolean) ?? null} places={places} />
            ))}
            {'reply' in step && <Icon name="speech" />}
            {'user' in step && <Icon name="person" />}
          </span>
        );
      })}
    </span>
  );
}

function Fault({ outcome: { wrongValues = [], happened } }: TriedResult): JSX.Element {
  const lines = wrongValues.map(
    ({ parameter, expected, got, origin }) =>
      `${parameter}: expected ${expected}, got ${got}${origin ? `, ${origin}` : ''}`,
  );
  return <p class="fault">{lines.join('\n') || happened}</p>;
}

/** Every step that a task expects, and what went wrong at the first wrong one. */
export function TaskPath({ steps, result }: Omit<Props, 'places'>): JSX.Element {
  return (
    <ol class="task-path" aria-label="The task's steps">
      {steps.map((step, at) => {
        const standing = standingOf(at, result);
        const approval = 'approval' in step && `, with approval ${step.approval}`;
        return (
          <li key={at} data-standing={standing}>
            {standing === 'not reached' ? (
              <span class="mark" />
            ) : (
              <Mark kind={standing === 'right' ? 'pass' : 'fail'} />
            )}
            <code>
              {at + 1} {describeStep(step)}
              {approval}
            </code>
            {standing === 'wrong' && result && <Fault {...result} />}
          </li>
        );
      })}
    </ol>
  );
}

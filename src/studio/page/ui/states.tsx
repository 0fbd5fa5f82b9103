import type { ComponentChildren, JSX } from 'preact';
import { hasVerdict, type Outcome } from '../../../judge/outcome.ts';
import type { Problem } from '../../server/endpoint.ts';
import { Icon } from './icon.tsx';

interface Props {
  children?: ComponentChildren;
}

export function Empty({ title, children }: Props & { title: string }): JSX.Element {
  return (
    <div class="empty">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function Loading({ children }: Props): JSX.Element {
  return (
    <span class="loading" role="status">
      <span class="spinner" />
      {children}
    </span>
  );
}

export function Alert({ problem, children }: Props & { problem: Problem }): JSX.Element {
  return (
    <div class="alert" role="alert">
      <Icon name="warning" />
      <div>
        <p class="cause">{problem.cause}</p>
        <p>{problem.fix}</p>
      </div>
      {children}
    </div>
  );
}

export function toneOf(kind?: Outcome['kind']): 'pass' | 'fail' | 'unknown' {
  if (!kind || !hasVerdict({ outcome: { kind } })) return 'unknown';
  return kind === 'pass' ? 'pass' : 'fail';
}

/** A verdict as a shape and a word, so that it never rests on colour. */
export function Mark({ kind }: Partial<Pick<Outcome, 'kind'>>): JSX.Element {
  const tone = toneOf(kind);
  const icon = ({ pass: 'check', fail: 'cross', unknown: 'question' } as const)[tone];
  const label = { pass: 'Passed', fail: 'Failed', unknown: 'Not judged' }[tone];
  return (
    <span class={`mark ${tone}`} role="img" aria-label={label}>
      <Icon name={icon} />
    </span>
  );
}

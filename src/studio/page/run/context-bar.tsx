import type { JSX } from 'preact';
import type { TokenSplit } from '../../../model/connection.ts';
import { totalOf } from '../../../trace/trace.ts';
import { count, percent } from '../format.ts';

const PARTS = [
  ['system', 'System prompt'],
  ['tools', 'Tool definitions'],
  ['messages', 'Messages'],
  ['results', 'Tool results'],
] as const;

interface Props {
  split: TokenSplit;
  /** The tokens that fill the bar. It is the same for every bar on the page. */
  scale: number;
  window?: number;
  /** The total is a provider's count. */
  isCounted: boolean;
}

export function ContextBar({ split, scale, window, isCounted }: Props): JSX.Element {
  const size = totalOf(split);
  const parts = PARTS.filter(([part]) => split[part] > 0);
  return (
    <figure class="context">
      <figcaption>
        <span>
          Context: <b>{count(size, 'token')}</b>
          {window && `, ${percent(size / window)} of the ${window.toLocaleString('en-US')} window`}
        </span>
        <span>{isCounted ? `split ${split.method}` : 'all estimated'}</span>
      </figcaption>
      <div class="stack" aria-hidden="true">
        {parts.map(([part]) => (
          <span key={part} class={part} style={{ width: `${(100 * split[part]) / scale}%` }} />
        ))}
      </div>
      <ul class="legend">
        {parts.map(([part, name]) => (
          <li key={part}>
            <span class={part} />
            {name} <b>{split[part]}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

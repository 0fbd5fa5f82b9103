import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

interface Props {
  /** Everything that `draw` depends on. */
  until: unknown[];
  draw: () => JSX.Element;
}

/** Draws once, and again only when something in `until` changes. It keeps long lists quick. */
export function Still({ until, draw }: Props): JSX.Element {
  return useMemo(draw, until);
}

import type { ComponentChildren, JSX } from 'preact';

// Far apart, and away from the red and green of verdicts for as long as possible.
const HUES = [250, 82, 315, 190, 55, 280, 120, 350, 220];

/** Each tool's place in the list, from 1. It gives the tool its number and its colour. */
export type Places = Map<string, number>;

export function hueOf(places: Places, tool: string | null): number | undefined {
  return HUES[((places.get(tool ?? '') ?? 0) - 1) % HUES.length];
}

interface Props {
  /** Null is "no tool". */
  tool: string | null;
  places: Places;
  /** In place of the bare name. */
  children?: ComponentChildren;
}

export function ToolName({ tool, places, children }: Props): JSX.Element {
  const hue = hueOf(places, tool);
  return (
    <span class={hue ? 'tool-name' : 'tool-name none'} style={{ '--hue': hue }} title={tool ?? ''}>
      <i aria-hidden="true">{places.get(tool ?? '') ?? '–'}</i>
      <span>{children ?? tool ?? 'no tool'}</span>
    </span>
  );
}

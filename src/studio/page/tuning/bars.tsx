import type { JSX } from 'preact';
import type { Odds } from '../../../lab/explain/odds.ts';
import { percent } from '../format.ts';
import { hueOf, type Places, ToolName } from './tool-name.tsx';

const SMALLEST_SHOWN = 0.005;

export interface Bar {
  /** Null is "no tool". Undefined is a call whose tool the reply cannot tell. */
  tool: string | null | undefined;
  /** From 0 to 1. */
  length: number;
  text: string;
}

/** The pick comes first, though "no tool" can outweigh it: a reply in text has many ways to begin. */
export function oddsBars({ tools, none, unsettled }: Odds, picked: string | null): Bar[] {
  const chances = [
    ...Object.entries(tools),
    [null, none] as const,
    [undefined, unsettled] as const,
  ];
  return chances
    .filter(([, chance]) => chance >= SMALLEST_SHOWN)
    .sort(([x, a], [y, b]) => Number(y === picked) - Number(x === picked) || b - a)
    .map(([tool, length]) => ({ tool, length, text: percent(length) }));
}

function Fill({ bar, places }: { bar: Bar; places: Places }): JSX.Element {
  const hue = hueOf(places, bar.tool ?? null);
  return (
    <span
      class={hue ? 'fill' : bar.tool === null ? 'fill none' : 'fill unsettled'}
      style={{ '--hue': hue, width: `${bar.length * 100}%` }}
    />
  );
}

interface Props {
  bars: Bar[];
  places: Places;
}

/** The odds end to end, in the width of a cell. `Bars` spells them out. */
export function Strip({ bars, places }: Props): JSX.Element {
  const label = bars
    .map(({ tool, text }) => `${tool ?? (tool === null ? 'no tool' : 'unsettled')} ${text}`)
    .join(', ');
  return (
    <span class="track" role="img" aria-label={`Odds: ${label}`} title={label}>
      {bars.map((bar) => (
        <Fill key={bar.tool} bar={bar} places={places} />
      ))}
    </span>
  );
}

export function Bars({ bars, places }: Props): JSX.Element {
  return (
    <ul class="bars">
      {bars.map((bar) => (
        <li key={bar.tool}>
          {bar.tool === undefined ? (
            <span class="faint" title="A call whose tool this one reply cannot tell">
              some tool
            </span>
          ) : (
            <ToolName tool={bar.tool} places={places} />
          )}
          <span class="track">
            <Fill bar={bar} places={places} />
          </span>
          <span>{bar.text}</span>
        </li>
      ))}
    </ul>
  );
}

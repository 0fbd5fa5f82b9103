import type { JSX } from 'preact';
import type { MarkedText } from '../../server/marked-text.ts';
import { type Light, lit } from '../tuning/lit-field.tsx';
import { hueOf, type Places } from '../tuning/tool-name.tsx';

/** A prompt as the model read it. A description has its tool's colour, and a parameter's is paler. */
export function ReadText({ text, marks, places }: MarkedText & { places?: Places }): JSX.Element {
  const tools = [...new Set(marks.map(({ tool }) => tool))];
  const colours = places ?? new Map(tools.map((tool, at) => [tool, at + 1]));
  const lights = marks.map(
    ({ tool, isParameter, ...span }): Light => ({
      ...span,
      kind: isParameter ? 'dim' : 'word',
      hue: hueOf(colours, tool),
    }),
  );
  return <pre class="read">{lit(text, lights)}</pre>;
}

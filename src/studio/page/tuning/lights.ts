import type { Decision } from '../../../router/index.ts';
import { meaningfulWords, stemsOf } from '../../../router/text/words.ts';
import type { TriedResult } from '../../server/try-requests.ts';
import type { Light } from './lit-field.tsx';
import { hueOf, type Places } from './tool-name.tsx';

/** A request's values, then its matched words, each in the colour of the best tool that has it. */
export function requestLights(
  text: string,
  decision: Decision | undefined,
  places: Places,
): Light[] {
  if (!decision) return [];
  const { words, values } = decision.evidence;
  const lights = [
    ...values.map(({ start, end }): Light => ({ start, end, kind: 'value' })),
    ...decision.ranking.flatMap(({ tool }) => {
      const kind = tool === decision.tool || decision.tied.includes(tool) ? 'word' : 'dim';
      const hue = hueOf(places, tool);
      return words
        .filter((word) => word.tool === tool)
        .map(({ start, end }): Light => ({ start, end, kind, hue }));
    }),
  ];
  // The decision may be a keystroke behind the text.
  return lights.filter(
    ({ start, end }) => text.slice(start, end) === decision.request.slice(start, end),
  );
}

/** For each tool, the words of its own that these requests matched, with spaces between. */
export function matchedWords(results: (TriedResult | undefined)[]): Map<string, string> {
  const words = new Map<string, Set<string>>();
  for (const { tool, matched } of results.flatMap((each) => each?.decision?.evidence.words ?? [])) {
    words.set(tool, (words.get(tool) ?? new Set<string>()).add(matched));
  }
  return new Map([...words].map(([tool, set]) => [tool, [...set].join(' ')]));
}

export function descriptionLights(text: string, bright: string, dim: string): Light[] {
  const [brightStems, dimStems] = [bright, dim].map((words) => new Set(stemsOf(words)));
  return meaningfulWords(text)
    .filter(({ stem }) => dimStems?.has(stem))
    .map(({ start, end, stem }) => ({ start, end, kind: brightStems?.has(stem) ? 'word' : 'dim' }));
}

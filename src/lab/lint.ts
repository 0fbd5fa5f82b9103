import { lintEmptiness, lintSilentChange } from './lint/descriptions.ts';
import { lintEnum } from './lint/enums.ts';
import type { Finding } from './lint/finding.ts';
import { lintOllamaDrops } from './lint/ollama-drops.ts';
import { lintOverlaps } from './lint/overlap.ts';
import { parametersOf } from './lint/parameters.ts';
import { lintUnit } from './lint/units.ts';
import type { LabTool } from './tools/lab-tool.ts';

export type { Finding };

/** What is likely to mislead a model, judged from the words alone. In the order of the tools. */
export function lint(tools: LabTool[]): Finding[] {
  const overlaps = new Map(lintOverlaps(tools).map((finding) => [finding.tool, finding]));
  return tools.flatMap((tool) => {
    const parameters = parametersOf(tool);
    const emptiness = lintEmptiness(tool);
    return [
      ...emptiness,
      // A description that says nothing has to be rewritten anyway.
      ...(emptiness.length > 0 ? [] : [overlaps.get(tool.name) ?? []].flat()),
      ...lintSilentChange(tool),
      ...parameters.flatMap((each) => [...lintUnit(tool, each), ...lintEnum(tool, each)]),
      ...lintOllamaDrops(tool, parameters),
    ];
  });
}

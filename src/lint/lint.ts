import type { LabTool, LoadedTools, LoadFault } from '../tools/lab-tool.ts';
import { lintDeprecated, lintEmptiness, lintSilentChange } from './descriptions.ts';
import { lintEnum } from './enums.ts';
import type { Finding } from './finding.ts';
import { lintInvalidSchema } from './invalid-schema.ts';
import { lintMissingTools } from './missing-tools.ts';
import { lintOllamaDrops } from './ollama-drops.ts';
import { lintOverlaps } from './overlap.ts';
import { lintOverreach } from './overreach.ts';
import { parametersOf } from './parameters.ts';
import { LINT_PROVIDERS, type Provider } from './providers.ts';
import { lintRejections } from './rejections.ts';
import { lintUnit } from './units.ts';

export type { Finding };

export interface LintOptions extends Pick<LoadedTools, 'faults' | 'deferred'> {
  /** Whose own rules apply. Without this, everyone's do. */
  providers?: readonly Provider[];
}

function findingOf({ kind, tool, reason, mend }: LoadFault): Finding {
  // A factory is no mistake: it is only something that lint cannot read.
  if (kind === 'factory') return { rule: 'unreadable', level: 'note', tool, reason, mend };
  return { rule: kind, level: 'warning', tool, reason, mend };
}

function lintOneTool(tool: LabTool, providers: readonly Provider[]): Finding[] {
  const parameters = parametersOf(tool);
  return [
    ...lintEmptiness(tool),
    ...lintOverreach(tool),
    ...lintDeprecated(tool),
    ...lintSilentChange(tool),
    ...parameters.flatMap((each) => [...lintUnit(tool, each), ...lintEnum(tool, each)]),
    ...(providers.includes('ollama') ? lintOllamaDrops(tool, parameters) : []),
  ];
}

/** What a provider would reject, and then what may mislead a model, in the order of the tools. */
export function lint(tools: LabTool[], options: LintOptions = {}): Finding[] {
  const { providers = LINT_PROVIDERS, faults = [], deferred = [] } = options;
  const own = tools.flatMap((tool) => lintOneTool(tool, providers));
  // A description that says nothing has to be rewritten anyway.
  const vague = new Set(own.filter(({ rule }) => rule === 'vague').map(({ tool }) => tool));
  const overlaps = lintOverlaps(tools).filter(({ tool }) => !vague.has(tool));
  const missing = lintMissingTools(
    tools,
    faults.map(({ tool }) => tool),
  );
  const place = new Map(tools.map(({ name }, index) => [name, index]));
  const inOrder = (a: Finding, b: Finding): number =>
    (place.get(a.tool) ?? -1) - (place.get(b.tool) ?? -1);
  return [
    ...tools.flatMap(lintInvalidSchema),
    ...lintRejections(tools, providers, deferred).sort(inOrder),
    ...faults.map(findingOf),
    ...[...overlaps, ...missing, ...own].sort(inOrder),
  ];
}

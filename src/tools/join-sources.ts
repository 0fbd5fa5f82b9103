import { InputError } from '../base/errors.ts';
import { checkToolCount } from './from-json.ts';
import type { LabTool, LoadFault, OpenTools } from './lab-tool.ts';
import type { OpenSource } from './open-source.ts';

/** Joins the sources as `{ ...a, ...b }` joins sets of tools: of two with one name, the later wins. */
export function joinSources(sources: OpenSource[]): OpenTools {
  const owners = new Map<string, { tool: LabTool; source: OpenSource }>();
  const clashes: LoadFault[] = [];
  for (const source of sources) {
    for (const tool of source.tools) {
      const earlier = owners.get(tool.name)?.source;
      owners.set(tool.name, { tool, source });
      if (!earlier) continue;
      clashes.push({
        kind: 'shared-name',
        tool: tool.name,
        reason: `${earlier.label} and ${source.label} both have a tool called ${tool.name}. Only the later one is offered.`,
        mend: 'Rename one where the two are joined, such as with a prefix for its server.',
      });
    }
  }
  checkToolCount(owners.size, 'The joined list');

  const [agent, rival] = sources.filter(({ model }) => model);
  if (agent && rival) {
    throw new InputError(
      `${agent.label} and ${rival.label} are both agents, each with its own model and settings.`,
      'Give one agent. For only the tools of the other, name their export: agent.ts#tools',
    );
  }
  const owned = [...owners.values()];
  const ownedBy = <Code>(
    pick: (source: OpenSource) => Map<string, Code> | undefined,
  ): [string, Code][] =>
    owned.flatMap(({ tool: { name }, source }) => {
      const code = pick(source)?.get(name);
      return code ? [[name, code]] : [];
    });
  const files = sources.flatMap(({ file }) => file ?? []);
  return {
    instructions:
      sources.flatMap(({ instructions }) => instructions ?? []).join('\n\n') || undefined,
    tools: owned.map(({ tool }) => tool),
    file: files[0],
    files,
    cases: sources.find(({ cases }) => cases)?.cases,
    settings: (agent ?? sources.findLast(({ settings }) => settings))?.settings,
    deferred: agent?.deferred,
    caveats: sources.flatMap(({ caveats = [] }) => caveats),
    faults: [...sources.flatMap(({ faults = [] }) => faults), ...clashes],
    validators: new Map(ownedBy(({ validators }) => validators)),
    handlers: sources.some(({ handlers }) => handlers)
      ? new Map(ownedBy(({ handlers }) => handlers))
      : undefined,
    model: agent?.model,
    modelId: agent?.modelId,
    loop: agent?.loop,
    usualModel: sources.find(({ usualModel }) => usualModel)?.usualModel,
    unquotesNumbers: agent?.unquotesNumbers,
    close() {
      for (const source of sources) source.close();
    },
  };
}

import { InputError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { factoriesIn, wrapperFor } from './factories.ts';
import type { LoadedTools } from './lab-tool.ts';
import {
  isAgent,
  isCatalogue,
  isTool,
  isToolSet,
  registeredIn,
  translatedTool,
} from './recognize.ts';

export type Exports = Record<string, unknown>;

export const USUAL_EXPORTS = ['agent', 'default', 'tools'];

function holdsTools(value: unknown): boolean {
  return (
    isToolSet(value) || (isCatalogue(value) && [Object(value).tools ?? value].flat().some(isTool))
  );
}

/** The agents and tools that are registered with an app which the module exports. */
export function registeredBy(exported: Exports): Exports {
  return Object.assign({}, ...Object.values(exported).map(registeredIn));
}

/** A tool's own fields, whatever they are wrapped in. */
function fieldsOf(tool: Exports): Exports {
  return translatedTool(tool) ?? Object(tool.function ?? tool);
}

/** The tools that are exported one by one, and are not among those read, under any name. */
export function exportsLeftOut(exported: Exports, { tools, faults = [] }: LoadedTools): string[] {
  return Object.entries(exported).flatMap(([key, tool]) => {
    if (!isTool(tool) || faults.some((fault) => fault.tool === key)) return [];
    const { name = key, description } = fieldsOf(tool);
    const isRead = tools.some(
      (each) => each.name === name || (each.description === description && !exported[each.name]),
    );
    return isRead ? [] : key;
  });
}

function nothingToUse(exported: Exports, source: string): InputError {
  if (isTool(exported.default)) {
    return new InputError(
      `${source} exports its tool as the default, which gives it no name.`,
      'Export it under the name that a model should see: export const getWeather = tool(…)',
    );
  }
  const factories = factoriesIn(exported);
  if (factories.length > 0 || Object.values(exported).some((each) => typeof each === 'function')) {
    return new InputError(
      `${source} exports no agent and no tools, and its functions are never called.`,
      wrapperFor(exported, factories, source),
    );
  }
  return new InputError(
    `${source} exports no agent and no tools.`,
    `Write "export const tools = { … }". If it is an MCP server, give its command: "node ${source}"`,
  );
}

/** What a module offers a model: its agent, or else its set of tools, or else its single tools. */
export function chooseExport(exported: Exports, source: string): unknown {
  // One value may be exported twice, such as by name and as the default.
  const all = [...USUAL_EXPORTS, ...Object.keys(exported)];
  const names = [...new Set(all)].filter(
    (name) => all.find((first) => exported[first] === exported[name]) === name,
  );
  const agents = names.filter((name) => isAgent(exported[name]));
  const sets = names.filter((name) => holdsTools(exported[name]));
  const usual = USUAL_EXPORTS.filter(
    (name) => agents.includes(name) || sets.includes(name) || isCatalogue(exported[name]),
  );
  const [chosen, rival] = [agents, usual, sets].find((list) => list.length > 0) ?? [];
  if (chosen && !rival) return exported[chosen];
  const preferred = usual.find((name) => agents.length === 0 || agents.includes(name));
  if (preferred) return exported[preferred];
  if (chosen) {
    throw new InputError(
      `${source} exports more than one set of tools: ${[...agents, ...sets].join(', ')}.`,
      `Name the one to use: ${source}#${chosen}`,
    );
  }
  // Only a tool with a name of its own can be the default.
  const singles = Object.entries(exported).filter(
    ([name, value]) => name !== 'default' || (isTool(value) && fieldsOf(value).name),
  );
  if (singles.some(([, value]) => isTool(value))) return Object.fromEntries(singles);
  const registered = registeredBy(exported);
  if (Object.keys(registered).length > 0) return chooseExport(registered, source);
  if (isRecord(exported.default) && !isTool(exported.default))
    return chooseExport(exported.default, source);
  throw nothingToUse(exported, source);
}

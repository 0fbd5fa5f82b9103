import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { factoriesIn, wrapperFor } from './factories.ts';
import { isAgent, isTool, isToolSet } from './recognize.ts';

export type Exports = Record<string, unknown>;

export const USUAL_EXPORTS = ['agent', 'default', 'tools'];

function isCatalogue(value: unknown): boolean {
  return Array.isArray(value) || (isRecord(value) && Array.isArray(value.tools));
}

/** The export of that name, with a notice of any tool that is exported beside it and not in it. */
function take(exported: Exports, name: string, source: string): unknown {
  const chosen = exported[name];
  const inside = Object.values(Object(isAgent(chosen) ? chosen.tools : chosen));
  const others = Object.keys(exported).filter(
    (other) => isTool(exported[other]) && !inside.includes(exported[other]),
  );
  if (others.length > 0) {
    activity.emit(
      'notice',
      `${source}: left out, as they are not in ${name}: ${others.join(', ')}`,
    );
  }
  return chosen;
}

function nothingToUse(exported: Exports, source: string): InputError {
  if (isTool(exported.default)) {
    return new InputError(
      `${source} exports its tool as the default, which gives it no name.`,
      'Export it under the name that a model should see: export const getWeather = tool(…)',
    );
  }
  const functions = Object.keys(exported).filter((name) => typeof exported[name] === 'function');
  if (functions.length > 0) {
    const factories = factoriesIn(exported);
    const names = factories.length > 0 ? factories : functions.slice(0, 1);
    return new InputError(
      `${source} exports no agent and no tools, and its functions are never called.`,
      wrapperFor(exported, names, source),
    );
  }
  return new InputError(
    `${source} exports no agent and no tools.`,
    `Write "export const tools = { … }". If it is an MCP server, give its command: "node ${source}"`,
  );
}

/** What a module offers a model: its agent, or else its set of tools, or else its single tools. */
export function chooseExport(exported: Exports, source: string): unknown {
  const names = Object.keys(exported).filter((name) => name !== 'module.exports');
  const agents = names.filter((name) => isAgent(exported[name]));
  const sets = names.filter((name) => isToolSet(exported[name]));
  const usual = USUAL_EXPORTS.filter(
    (name) => agents.includes(name) || sets.includes(name) || isCatalogue(exported[name]),
  );
  const [chosen, rival] = [agents, usual, sets].find((list) => list.length > 0) ?? [];
  if (chosen && !rival) return take(exported, chosen, source);
  const preferred = usual.find((name) => agents.length === 0 || agents.includes(name));
  if (preferred) return take(exported, preferred, source);
  if (chosen) {
    throw new InputError(
      `${source} exports more than one set of tools: ${[...agents, ...sets].join(', ')}.`,
      `Name the one to use: ${source}#${chosen}`,
    );
  }
  if (names.some((name) => name !== 'default' && isTool(exported[name]))) return exported;
  if (isRecord(exported.default) && !isTool(exported.default))
    return chooseExport(exported.default, source);
  throw nothingToUse(exported, source);
}

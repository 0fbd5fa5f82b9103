import { activity } from '../base/activity.ts';
import { InputError } from '../base/errors.ts';
import { joinSources } from './join-sources.ts';
import type { LabTool, LoadedTools, LoadFault, OpenTools } from './lab-tool.ts';
import { isCodeOrServer, openerFor, type SourceFinder } from './open-source.ts';
import { isAgent, isToolSet } from './recognize.ts';

export type { LabTool, LoadedTools, OpenTools } from './lab-tool.ts';

/** What a command takes as TOOLS, or an agent, a set of tools or a catalogue, or a list of these. */
export type ToolSources = string | object;

/** The words of `TOOLS... [CASES]`. The last of several is CASES, unless it can only be tools. */
export function toolsAndCases(words: string[]): { tools: string[]; cases: string | undefined } {
  const last = words.at(-1) ?? '';
  if (words.length < 2 || isCodeOrServer(last)) return { tools: words, cases: undefined };
  return { tools: words.slice(0, -1), cases: last };
}

/** A list of sources is told from one catalogue, which is a list too, by what it holds. */
function listOf(sources: ToolSources): ToolSources[] {
  const isSource = (item: unknown): boolean =>
    typeof item === 'string' || isAgent(item) || isToolSet(item);
  return Array.isArray(sources) && sources.some(isSource) ? sources : [sources];
}

async function openAll(sources: ToolSources, find?: SourceFinder): Promise<OpenTools> {
  // Every name is checked before any server starts.
  const openers = listOf(sources).map((source) => openerFor(source, find));
  const results = await Promise.allSettled(openers.map((open) => open()));
  const opened = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  try {
    for (const result of results) if (result.status === 'rejected') throw result.reason;
    return joinSources(opened);
  } catch (error) {
    for (const source of opened) source.close();
    throw error;
  }
}

function announce({ kind, reason, mend }: LoadFault): void {
  // Without one of its tools, a model would be choosing from another list.
  if (kind === 'unreadable') throw new InputError(reason, mend);
  activity.emit('notice', `${reason}${kind === 'shared-name' ? '' : ' It is left out.'} ${mend}`);
}

/**
 * The words and schemas of a set of tools, from wherever they are. It never runs a tool, and leaves
 * nothing open. A tool that cannot be read is an error, unless `onFault` is given.
 */
export async function loadTools(
  sources: ToolSources,
  find?: SourceFinder,
  onFault: (fault: LoadFault) => void = announce,
): Promise<LoadedTools> {
  const {
    validators: _validators,
    handlers: _handlers,
    loop: _loop,
    model: _model,
    close,
    ...loaded
  } = await openAll(sources, find);
  close();
  for (const fault of loaded.faults ?? []) onFault(fault);
  return loaded;
}

/**
 * The tools as an agent would offer them in its first call, with a notice of anything that differs.
 * A module stays loaded, to check calls and to reach its model, until `close`.
 */
export async function openTools(sources: ToolSources, find?: SourceFinder): Promise<OpenTools> {
  const open = await openAll(sources, find);
  if (open.faults?.some(({ kind }) => kind === 'unreadable')) open.close();
  for (const fault of open.faults ?? []) announce(fault);
  for (const caveat of open.caveats ?? []) activity.emit('notice', caveat);
  const isDeferred = ({ name }: LabTool): boolean => open.deferred?.includes(name) ?? false;
  const tools = open.tools.filter((tool) => !isDeferred(tool));
  return { ...open, tools, deferredTools: open.tools.filter(isDeferred) };
}

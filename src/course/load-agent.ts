import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../base/errors.ts';
import { importUserFile } from '../base/import-user-file.ts';
import { shortPath } from '../base/paths.ts';
import type { AgentWords } from '../trace/catalogue-of.ts';
import type { Answerer } from '../trace/trace-run.ts';
import { loadLesson } from './course.ts';

/** What a lesson's `agent.ts` exports. `answer` is there when more than `agent.generate` runs. */
export interface AgentModule {
  agent: Exclude<Answerer, CallableFunction> & AgentWords;
  answer?: (question: string, conversationId?: string) => unknown;
}

export function answererOf(module: AgentModule): Answerer {
  return module.answer ?? module.agent;
}

/** What to do about a file that does not load. A reset restores only `start/`. */
export function mendingAdvice(folder: string): string {
  return basename(folder) === 'start'
    ? `Mend it and run again. To begin again, with a backup: npm run reset ${basename(dirname(folder))}`
    : 'That file belongs to the course, and your own work is not at fault. Undo the edit, or copy the file from a fresh course.';
}

/** Imports one of the learner's files. A slip in it gets its line, and the way to mend it. */
export function importFrom<Module>(folder: string, file: string): Promise<Module> {
  return importUserFile<Module>(join(folder, file), mendingAdvice(folder));
}

/** Loads the `agent.ts` in a lesson's start, finish or pristine folder. */
export async function loadAgent<Module extends AgentModule = AgentModule>(
  folder: string,
): Promise<Module> {
  const { complete } = await loadLesson(basename(dirname(folder)));
  const exported = await importFrom<Partial<AgentModule>>(folder, 'agent.ts');
  const module = (await complete?.(exported, folder)) ?? exported;
  if (typeof module.agent?.generate === 'function' || typeof module.answer === 'function')
    return module as Module;
  throw new InputError(
    `${shortPath(join(folder, 'agent.ts'))} does not export its agent.`,
    `It needs "export const agent". ${mendingAdvice(folder)}`,
  );
}

/** Runs a lesson's `agent.ts` from the top again, as a restart would. What it imports stays loaded. */
export function reloadAgent<Module>(folder: string): Promise<Module> {
  return import(`${pathToFileURL(join(folder, 'agent.ts')).href}?load=${crypto.randomUUID()}`);
}

import { basename, dirname, join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { importUserFile } from '../base/import-user-file.ts';
import { shortPath } from '../base/paths.ts';
import type { AgentWords } from '../trace/catalogue-of.ts';
import type { Answerer } from '../trace/trace-run.ts';

/** What a lesson's `agent.ts` exports. `answer` is there when more than `agent.generate` runs. */
export interface AgentModule {
  agent: Exclude<Answerer, CallableFunction> & AgentWords;
  answer?: (question: string) => unknown;
}

export function answererOf(module: AgentModule): Answerer {
  return module.answer ?? module.agent;
}

/** Loads the `agent.ts` in a lesson's start, finish or pristine folder. */
export async function loadAgent<Module extends AgentModule = AgentModule>(
  folder: string,
): Promise<Module> {
  const file = join(folder, 'agent.ts');
  const reset = `To begin again, with a backup: npm run reset ${basename(dirname(folder))}`;
  const module = await importUserFile<Module>(file, `Mend it and run again. ${reset}`);
  if (typeof module.agent?.generate !== 'function') {
    throw new InputError(
      `${shortPath(file)} does not export its agent.`,
      `Keep "export const agent". ${reset}`,
    );
  }
  return module;
}

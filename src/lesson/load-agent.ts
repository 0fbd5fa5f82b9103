import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explainCodeError } from '../base/code-error.ts';
import { InputError, UserError } from '../base/errors.ts';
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

/** Imports a file that a person wrote, and turns any failure into the line to look at. */
export async function importUserFile<Module>(file: string, fix: string): Promise<Module> {
  if (!existsSync(file)) throw new InputError(`${shortPath(file)} does not exist.`, fix);
  if (readFileSync(file).subarray(0, 8).includes(0)) {
    throw new InputError(
      `${shortPath(file)} is saved as UTF-16.`,
      'Save it as UTF-8, which Node needs.',
    );
  }
  try {
    return await import(pathToFileURL(file).href);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new InputError(`${shortPath(file)} does not load: ${explainCodeError(error)}`, fix);
  }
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

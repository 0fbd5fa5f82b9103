// From the name of a model to a GGUF on this machine.
import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError, ModelError } from '../../base/errors.ts';
import { setting } from '../../base/settings.ts';
import { pathAsTyped } from '../../base/workspace.ts';
import { modelsFolder } from './models-folder.ts';
import { loadRuntime } from './runtime/load.ts';
import { GRANITE } from './weights/granite.ts';
import { fetchModel, isOnDisk, pathOf } from './weights/obtain.ts';
import type { Recipe } from './weights/recipe.ts';

export interface GgufFile {
  name: string;
  path: string;
  /** Changes whenever the file does. */
  digest: string;
}

const ON_THE_HUB = /^hf:(\w[\w.-]*\/\w[\w.-]*)(?::(\w[\w.-]*))?$/i;

const checked = new Set<string>();

/** Its hash is checked once in each process, and it is fetched if it is missing or damaged. */
export async function builtInFile(recipe: Recipe): Promise<GgufFile> {
  const path = pathOf(recipe);
  if (!checked.has(path)) {
    // A machine that cannot run the model finds that out before it downloads anything.
    const [isReady] = await Promise.all([isOnDisk(recipe), loadRuntime()]);
    if (!isReady) await fetchModel(recipe);
    checked.add(path);
  }
  return { name: recipe.name, path, digest: recipe.gguf.sha256 };
}

/** A build machine should not download a model that nobody named. */
export async function refuseUnnamedDownload(recipe: Recipe = GRANITE): Promise<void> {
  if (/^(0|false)$/i.test(setting('CI') ?? 'false') || (await isOnDisk(recipe))) return;
  throw new ModelError(
    `CI is set, so ${recipe.name} is not downloaded unless it is named.`,
    'To get it, set MODEL=local.',
  );
}

function ownFile(path: string, name = basename(path)): GgufFile {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return { name, path, digest: `${stats.size}-${stats.mtimeMs}` };
  throw new InputError(
    `There is no model file at ${path}.`,
    'Write local for the built-in model, local:PATH.gguf for a file, or local:hf:OWNER/REPO for one on the Hugging Face hub.',
  );
}

/** `id` is a path, hf:OWNER/REPO with or without :SIZE, or nothing for the built-in granite. */
export async function findModelFile(id?: string): Promise<GgufFile> {
  if (id === undefined || id === GRANITE.name) return builtInFile(GRANITE);
  const [, repository, size] = ON_THE_HUB.exec(id) ?? [];
  if (!repository) return ownFile(resolve(pathAsTyped(id)));

  const target = `${repository}${size ? `-${size}` : ''}.gguf`.toLowerCase();
  const path = join(modelsFolder(), target);
  if (!existsSync(path)) {
    await loadRuntime();
    const { recipeOnHub } = await import('./weights/hub-gguf.ts');
    await fetchModel(await recipeOnHub(repository, size, target));
  }
  return ownFile(path, id.slice('hf:'.length));
}

// A file takes a model's name only after its hash has been checked, so nothing half made is run.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { activity } from '../../../base/activity.ts';
import { ModelError } from '../../../base/errors.ts';
import { modelsFolder, oneAtATime } from '../models-folder.ts';
import { ggufBytes } from './gguf.ts';
import type { KnownFile, Recipe } from './recipe.ts';
import { openSafetensors } from './safetensors.ts';

const PROGRESS_EVERY_MS = 10_000;

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6).toLocaleString('en-US')} MB`;

export function pathOf({ gguf }: Recipe): string {
  return join(modelsFolder(), gguf.name);
}

async function isWhole(path: string, { sha256 }: KnownFile): Promise<boolean> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 }))
      hash.update(chunk);
  } catch {
    return false;
  }
  return hash.digest('hex') === sha256;
}

export function isOnDisk(recipe: Recipe): Promise<boolean> {
  return isWhole(pathOf(recipe), recipe.gguf);
}

/** Reports each tenth, and on a slow line whatever has come in the meantime. */
function progressOf(total: number): (bytes: number) => void {
  let lastTenth = 0;
  let lastTime = Date.now();
  return (bytes) => {
    const tenth = Math.floor((10 * bytes) / total);
    if (tenth === lastTenth && Date.now() - lastTime < PROGRESS_EVERY_MS) return;
    [lastTenth, lastTime] = [tenth, Date.now()];
    const bar = '██'.repeat(tenth).padEnd(20, '░');
    activity.emit('notice', `${bar} ${Math.floor((100 * bytes) / total)}% of ${megabytes(total)}`);
  };
}

async function downloadAll(recipe: Recipe, folder: string): Promise<void> {
  const { download, hubAddress } = await import('./hub.ts');
  const total = recipe.downloads.reduce((sum, { bytes }) => sum + bytes, 0);
  const kept = recipe.convert ? `, and ${megabytes(recipe.gguf.bytes)} once converted` : '';
  activity.emit(
    'notice',
    `Fetching the model ${recipe.repository} from ${hubAddress().host}. It is ${megabytes(total)}${kept}. Its licence is ${recipe.licence}. This is needed only once, and it goes in ${modelsFolder()}`,
  );
  const report = progressOf(total);
  let done = 0;
  for (const file of recipe.downloads) {
    const path = join(folder, file.name);
    await download(recipe, file, path, (bytes) => report(done + bytes));
    done += file.bytes;
    if (await isWhole(path, file)) continue;
    rmSync(path);
    throw new ModelError(
      `${file.name} arrived damaged: its hash is not the published one, so it was deleted.`,
      'Run it again. If that happens twice, a proxy or the mirror in HF_ENDPOINT is changing the file.',
    );
  }
}

/** Returns the path of the GGUF, which is still among the downloads. */
async function convert(recipe: Recipe, folder: string): Promise<string> {
  if (!recipe.convert) return join(folder, recipe.name);
  activity.emit('notice', `Converting ${recipe.name} for llama.cpp.`);
  const path = join(folder, 'converted.part');
  const weights = await openSafetensors(join(folder, 'model.safetensors'));
  try {
    const gguf = recipe.convert(weights, (name) => readFileSync(join(folder, name), 'utf8'));
    await writeFile(path, ggufBytes(gguf));
    if (await isWhole(path, recipe.gguf)) return path;
    throw new ModelError(
      `The converted ${recipe.name} does not have the hash that it should.`,
      'Run it again. If that happens twice, name a folder on another disk in TOOLSCHOOL_MODELS.',
    );
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    await weights.close();
  }
}

/** Downloads and converts a model. If it is stopped, the next call takes up what had arrived. */
export function fetchModel(recipe: Recipe): Promise<void> {
  const path = pathOf(recipe);
  return oneAtATime(path, async () => {
    if (await isOnDisk(recipe)) return;
    if (existsSync(path)) activity.emit('notice', `${path} is damaged, so it is fetched again.`);
    const folder = `${path}.download`;
    mkdirSync(folder, { recursive: true });
    await downloadAll(recipe, folder);
    renameSync(await convert(recipe, folder), path);
    rmSync(folder, { recursive: true });
  });
}

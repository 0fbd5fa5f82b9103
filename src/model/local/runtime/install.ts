import { exec } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { activity } from '../../../base/activity.ts';
import { ModelError, messageOf } from '../../../base/errors.ts';
import { KEY_NAMES } from '../../../base/settings.ts';
import { modelsFolder, oneAtATime } from '../models-folder.ts';

export const RUNTIME_VERSION = '3.21.1';

// No links, since a memory stick may not hold them, and no scripts, so that nothing is compiled.
const INSTALL =
  'npm ci --prefix . --include=optional --ignore-scripts --no-bin-links --no-audit --no-fund --loglevel=error';

/**
 * Installs the packages that the lock beside this file names, into the models folder, and returns
 * the path of their package.json.
 */
export async function installRuntime(): Promise<string> {
  const name = `node-llama-cpp-${RUNTIME_VERSION}-${process.platform}-${process.arch}`;
  const folder = join(modelsFolder(), name);
  if (existsSync(folder)) return join(folder, 'package.json');

  await oneAtATime(folder, async () => {
    if (existsSync(folder)) return;
    activity.emit(
      'notice',
      `Installing node-llama-cpp ${RUNTIME_VERSION}, which runs the model, with npm. It is about 120 MB. Its licence is MIT. This is needed only once, and it goes in ${modelsFolder()}`,
    );
    const partial = `${folder}.download`;
    mkdirSync(partial, { recursive: true });
    for (const file of ['package.json', 'package-lock.json']) {
      copyFileSync(new URL(`./pinned-${file}`, import.meta.url), join(partial, file));
    }
    const env = { ...process.env, ...Object.fromEntries(KEY_NAMES.map((key) => [key, undefined])) };
    await promisify(exec)(INSTALL, { cwd: partial, env }).catch((error: unknown) => {
      rmSync(partial, { recursive: true, force: true });
      throw new ModelError(
        `npm could not install the model's runtime: ${messageOf(error).split('\n').slice(1, 4).join(' ')}`,
        'Check that npm works, and that there is a network and free disk space. Then run it again.',
      );
    });
    renameSync(partial, folder);
  });
  return join(folder, 'package.json');
}

import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { activity, waitFor } from '../../base/activity.ts';
import { codeOf, ModelError, messageOf, UserError } from '../../base/errors.ts';
import { setting } from '../../base/settings.ts';

// A lock that has not been touched for this long was left by a command that was killed.
const STALE_LOCK_MS = 10_000;

/** The user's cache folder, which every checkout shares, unless TOOLSCHOOL_MODELS names another. */
export function modelsFolder(): string {
  return resolve(setting('TOOLSCHOOL_MODELS') ?? envPaths('toolschool', { suffix: '' }).cache);
}

function explainDiskError(error: unknown): unknown {
  if (error instanceof UserError || !Object(error).syscall) return error;
  const elsewhere = 'name another folder in TOOLSCHOOL_MODELS, and run it again.';
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error) ?? '')
    ? new ModelError(
        `There is no room left in ${modelsFolder()}.`,
        `Free some space or ${elsewhere}`,
      )
    : new ModelError(
        `${modelsFolder()} cannot be used: ${messageOf(error)}`,
        `Make it a folder that you may write to or ${elsewhere}`,
      );
}

/** Runs `make`, which puts `path` in the models folder, in one process at a time. */
export async function oneAtATime(path: string, make: () => Promise<void>): Promise<void> {
  const { lock } = await import('proper-lockfile');
  // A sleeping laptop loses its lock. That is harmless, as a file counts only once it is checked.
  const options = { realpath: false, stale: STALE_LOCK_MS, onCompromised() {} };
  const take = (): Promise<(() => Promise<void>) | undefined> =>
    lock(path, options).catch((error: unknown) => {
      if (codeOf(error) === 'ELOCKED') return undefined;
      throw error;
    });

  await waitFor(async () => {
    mkdirSync(dirname(path), { recursive: true });
    let release = await take();
    if (!release) activity.emit('notice', `Another command is fetching ${path}. Waiting for it.`);
    while (!release) {
      await new Promise((wake) => setTimeout(wake, 250));
      release = await take();
    }
    await make().finally(() => release().catch(() => {}));
  }).catch((error: unknown) => {
    throw explainDiskError(error);
  });
}

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { courseRoot, shortPath } from '../../base/paths.ts';
import { loadEnvFile } from '../../base/settings.ts';
import type { Answerer } from '../../trace/trace-run.ts';
import { loadLesson } from '../course.ts';
import { answererOf, importFrom, loadAgent, mendingAdvice } from '../load-agent.ts';
import { guarded } from './guard-process.ts';

async function start(folder: string, answerer: Answerer, query: unknown): Promise<number> {
  return (await import('./run-command.ts')).runCommand(
    folder,
    answerer,
    query,
    process.argv.slice(2),
  );
}

/** A lesson's file ends in this. It starts a run only when that file is the program. */
export async function runIfMain(file: string, answerer: Answerer, query: unknown): Promise<void> {
  const [, main] = process.argv;
  if (!main || !existsSync(main) || realpathSync(main) !== realpathSync(file)) return;
  process.exitCode = await guarded(() => start(dirname(file), answerer, query));
}

/** `npm run LESSON` makes the lesson's file the program, just as `npx tsx FILE` does. */
export function launchLesson(folder: string, argv: string[]): Promise<number> {
  const file = join(folder, 'agent.ts');
  process.argv = [process.execPath, file, ...argv];
  loadEnvFile(join(courseRoot, '.env'));
  return guarded(async () => {
    await importFrom(folder, 'agent.ts');
    if (process.exitCode !== undefined) return Number(process.exitCode);
    // An app's files import nothing from the course, so they cannot start a run themselves.
    const { complete } = await loadLesson(basename(dirname(folder)));
    if (complete) return start(folder, answererOf(await loadAgent(folder)), 1);
    throw new InputError(
      `${shortPath(file)} no longer ends in "await run(…)".`,
      mendingAdvice(folder),
    );
  });
}

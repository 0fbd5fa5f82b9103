// A lesson's file ends in `await run(…)`. This decides whether that line starts a run.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '../base/errors.ts';
import { importUserFile } from '../base/import-user-file.ts';
import { shortPath } from '../base/paths.ts';
import type { Answerer } from '../trace/trace-run.ts';
import { loadLesson } from './course.ts';
import { guarded } from './guard-process.ts';
import { answererOf, mendingAdvice } from './load-agent.ts';

let launch: { file: string; argv: string[]; status?: Promise<number> } | undefined;

function isSameFile(a: string | undefined, b: string): boolean {
  return a !== undefined && existsSync(a) && realpathSync(a) === realpathSync(b);
}

async function start(
  file: string,
  answerer: Answerer,
  query: unknown,
  argv: string[],
): Promise<number> {
  return (await import('./run-command.ts')).runCommand(dirname(file), answerer, query, argv);
}

/** `npm run LESSON`: imports the lesson's file, and returns the exit status of the run in it. */
export function launchLesson(file: string, argv: string[]): Promise<number> {
  const folder = dirname(file);
  const fix = mendingAdvice(folder);
  return guarded(argv, async () => {
    const { load } = await loadLesson(basename(dirname(folder)));
    if (load) return start(file, answererOf(await load(folder)), 1, argv);
    launch = { file, argv };
    await importUserFile(file, fix);
    if (launch.status) return launch.status;
    throw new InputError(`${shortPath(file)} no longer ends in "await run(…)".`, fix);
  });
}

export async function runIfLaunched(
  file: string,
  answerer: Answerer,
  query: unknown,
): Promise<void> {
  const [, entryPoint, ...argv] = process.argv;
  if (launch && isSameFile(launch.file, file)) {
    launch.status = start(file, answerer, query, launch.argv);
    await launch.status;
  } else if (isSameFile(entryPoint, file)) {
    // Node was given this very file, by `npx tsx` or by a debugger.
    process.exitCode = await guarded(argv, () => start(file, answerer, query, argv));
  }
}

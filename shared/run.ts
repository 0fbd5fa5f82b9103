import { existsSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Answerer } from '../src/trace/trace-run.ts';

function isEntryPoint(file: string): boolean {
  const entry = process.argv[1];
  return entry !== undefined && existsSync(entry) && realpathSync(entry) === realpathSync(file);
}

/**
 * Puts one of the lesson's questions to an agent (or to a function that uses agents) and prints
 * what happened. It does nothing when the file was imported, so a check can load it.
 */
export async function run(
  fileUrl: string,
  answerer: Answerer,
  query: number | string,
): Promise<void> {
  const file = fileURLToPath(fileUrl);
  if (!isEntryPoint(file)) return;
  (await import('../src/lesson/guard-process.ts')).guardProcess();
  const { runCommand } = await import('../src/lesson/run-command.ts');
  process.exitCode = await runCommand(dirname(file), answerer, query, process.argv.slice(2));
}

import { fileURLToPath } from 'node:url';
import { runIfMain } from '../src/course/run/launch.ts';
import type { Answerer } from '../src/trace/trace-run.ts';

/**
 * Puts one of the lesson's questions to an agent (or to a function that uses agents) and prints
 * what happened. It does nothing when a check or a test has imported the file.
 */
export async function run(
  fileUrl: string,
  answerer: Answerer,
  query: number | string,
): Promise<void> {
  await runIfMain(fileURLToPath(fileUrl), answerer, query);
}

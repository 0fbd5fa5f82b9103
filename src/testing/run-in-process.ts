import { join } from 'node:path';
import { vi } from 'vitest';
import { courseRoot } from '../base/paths.ts';
import { answererOf, loadAgent } from '../course/load-agent.ts';
import { runCommand } from '../course/run/run-command.ts';
import type { Answerer } from '../trace/trace-run.ts';
import type { Finished } from './course-copy.ts';

/** What a command prints and returns, without the cost of a process. */
export async function captured(
  command: () => Promise<number>,
  env: Record<string, string> = {},
): Promise<Finished> {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  try {
    return { status: await command(), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs a lesson's folder, such as "x1/finish", as `npm run` would. `change` stands for an edit. */
export async function runInProcess(
  folder: string,
  argv: string[] = [],
  env: Record<string, string> = {},
  change?: Answerer,
): Promise<Finished> {
  const path = join(courseRoot, folder);
  const answerer = change ?? answererOf(await loadAgent(path));
  return captured(() => runCommand(path, answerer, 1, argv), env);
}

/** Output as one line, so that a test need not know where it wraps. */
export function unwrapped(text: string): string {
  return text.replace(/\s+/g, ' ');
}

import { spawn } from 'node:child_process';
import { courseRoot } from '../../src/base/paths.ts';
import { cleanEnv, finished } from '../../src/testing/course-copy.ts';

const REPORT_MEMORY = new URL('./report-memory.js', import.meta.url).href;

export interface Measure {
  ms: number;
  megabytes: number;
}

export function quantile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * values.length)] ?? Number.NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

async function measureOnce(args: string[], env: NodeJS.ProcessEnv): Promise<Measure> {
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    cwd: courseRoot,
    env: cleanEnv(env),
  });
  const { status, stderr } = await finished(child);
  if (status !== 0)
    throw new Error(`node ${args.join(' ')} ended with status ${status}:\n${stderr}`);
  return {
    ms: performance.now() - started,
    megabytes: Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1024,
  };
}

/** Medians for each Node command. They take turns, so that a busy moment slows all alike. */
export async function measureInTurns(
  commands: string[][],
  env: NodeJS.ProcessEnv,
  rounds: number,
): Promise<Measure[]> {
  const samples = commands.map((): Measure[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, args] of commands.entries()) {
      const measure = await measureOnce(args, env);
      // The first round fills the compile cache.
      if (round > 0) samples[index]?.push(measure);
    }
  }
  return samples.map((all) => ({
    ms: median(all.map(({ ms }) => ms)),
    megabytes: median(all.map(({ megabytes }) => megabytes)),
  }));
}
